// What is loaded of the HTTP package, and only on demand. Importing its index so would keep all of it in the bundle.
export { main as serve, serveConsole } from '@longshell/http-api';
