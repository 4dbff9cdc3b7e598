package dev.webmcp4j.browser;

import java.util.Optional;

/**
 * Something that happened to an exposure. It never holds an input or a result.
 *
 * @param type {@code exposed}, {@code exposure_failed}, {@code replaced}, {@code closed}, {@code call_started} or
 *     {@code call_ended}
 * @param tool the name of the tool that was called
 * @param code the error's code, if the call or the exposure failed
 * @param duration the milliseconds that a call took; zero for any event but {@code call_ended}
 */
public record ExposureEvent(String type, Optional<String> tool, Optional<String> code, double duration) {}
