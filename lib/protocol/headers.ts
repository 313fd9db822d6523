/** Marks an error page as this server's own, which names its cause, rather than a proxy's. */
export const OWN_ERROR_HEADER = "Mazechomp-Error";
