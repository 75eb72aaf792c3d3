// A file of its own, so that the bundle leaves the rest of the package out of this chunk.
export { main as serve } from '@longshell/http-api';
