package dev.webmcp4j.server;

import dev.webmcp4j.runtime.internal.call.Fault;

/** A request that is turned away before any tool sees it. */
final class Refusal extends Exception {
    private static final long serialVersionUID = 1L;

    private final int status;
    private final transient Fault fault;

    Refusal(int status, Fault fault) {
        super(fault.message(), null, false, false);
        this.status = status;
        this.fault = fault;
    }

    int status() {
        return status;
    }

    Fault fault() {
        return fault;
    }
}
