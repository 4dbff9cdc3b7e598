/**
 * Serves a toolset over standard MCP, to clients of protocol 2026-07-28 and of the session-based ones before it. Needs
 * the dependency {@code io.modelcontextprotocol.sdk:mcp}.
 */
@NullMarked
package dev.webmcp4j.server.mcp;

import org.jspecify.annotations.NullMarked;
