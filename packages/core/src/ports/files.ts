/** A host's files. */
export interface HostFiles {}
