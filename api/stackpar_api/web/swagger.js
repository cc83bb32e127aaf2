// Swagger UI keeps a token for good, and sends it with a sign-up too, which a stale one would spoil.

/** @typedef {{ method: string, url: string, headers: Record<string, string> }} SwaggerRequest */

/* global ui */
// @ts-expect-error FastAPI's page for Swagger UI defines it.
ui.getConfigs().requestInterceptor = (/** @type {SwaggerRequest} */ request) => {
  if (request.method === "POST" && request.url.endsWith("/players")) {
    delete request.headers.Authorization;
    delete request.headers["X-API-Key"];
  }
  return request;
};
