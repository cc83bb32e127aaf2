// Starts Swagger UI.

/** @typedef {{ method: string, url: string, headers: Record<string, string> }} SwaggerRequest */
/** @typedef {(part: string[], byDefault?: boolean) => boolean} IsShown */

const OPEN_AT_FIRST = ["operations-tag,games", "operations-tag,play"];

/** Swagger UI's own option opens all groups or none. */
function openingGroups() {
  /** @param {IsShown} original @returns {(state: unknown, ...rest: Parameters<IsShown>) => boolean} */
  const isShown = (original) => (_state, part, byDefault) => original(part, byDefault || OPEN_AT_FIRST.includes(String(part)));
  return { statePlugins: { layout: { wrapSelectors: { isShown } } } };
}

/**
 * Swagger UI keeps a token for good, and a stale one would spoil a sign-up. But a sign-up key is sent as a token is.
 * @param {SwaggerRequest} request
 */
function withoutStaleToken(request) {
  if (request.method === "POST" && request.url.endsWith("/players") && document.body.dataset.hasSignupKey === "false") {
    delete request.headers.Authorization;
    delete request.headers["X-API-Key"];
  }
  return request;
}

/* global SwaggerUIBundle */
// @ts-expect-error Swagger UI's own script defines it.
window.ui = SwaggerUIBundle({
  url: "openapi.json",
  dom_id: "#swagger-ui",
  deepLinking: true,
  docExpansion: "none",
  persistAuthorization: true,
  plugins: [openingGroups],
  requestInterceptor: withoutStaleToken,
  tryItOutEnabled: true,
  validatorUrl: null,
});
