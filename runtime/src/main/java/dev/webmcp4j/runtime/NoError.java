package dev.webmcp4j.runtime;

/** The errors of a tool that lists none. It has no values, so such a tool's handler can only succeed or throw. */
public enum NoError implements ToolError {
    ;

    @Override
    public String code() {
        return name();
    }

    @Override
    public String message() {
        return name();
    }
}
