package dev.webmcp4j.samples.tradescript.agent;

/** Draws the chart. Only a page can, so the page supplies it. */
@FunctionalInterface
public interface Camera {
    /** A {@code data:} URL of a base64 PNG of exactly this size. */
    String picture(int width, int height);
}
