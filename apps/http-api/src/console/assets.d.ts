/** The page's files by their paths. The build makes this module from web/. */
export declare const ASSETS: Readonly<Record<string, string>>;
