package dev.webmcp4j.samples.zeroslop.live;

/** How many model calls may be made in any minute, and in a UTC day. */
public record Allowance(int perMinute, int perDay) {
    public static final Allowance PER_CLIENT = new Allowance(2, 5);
    public static final Allowance SHARED = new Allowance(30, 1000);
}
