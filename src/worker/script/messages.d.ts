// What the page and its worker send each other.

export interface Start {
  /** The site's address, for links. */
  address?: string;
  /** The browser's, parted by commas. */
  languages: string;
  /** Where the site's files are. */
  folder: string;
  /** The single file has them inside it, in base 64. */
  embedded: Record<string, string>;
}

export interface Request {
  isPost: boolean;
  address: string;
  form: string;
  uploads: { field: string; name?: string; bytes: Uint8Array }[];
}

export interface Answer {
  ok: boolean;
  /** Where any redirects led. */
  address: string;
  page?: string;
  download?: string;
  bytes: Uint8Array;
  isSaved: boolean;
  /** The name of the error, if the worker broke. */
  failure?: string;
}
