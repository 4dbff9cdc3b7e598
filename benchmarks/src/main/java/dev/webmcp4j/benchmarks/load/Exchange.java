package dev.webmcp4j.benchmarks.load;

import static java.nio.charset.StandardCharsets.UTF_8;

/** The call of a given number, and its right answer. Of twenty calls one is invalid and one oversized. */
record Exchange(int number) {
    private static final String NOTE = "Leave it with the neighbour at number 12 if nobody is in.";
    private static final String LONG_NOTE = NOTE.repeat(350);

    private boolean isInvalid() {
        return number % 20 == 7;
    }

    private boolean isOversized() {
        return number % 20 == 17;
    }

    private int quantity() {
        return isInvalid() ? 100 : 1 + number % 99;
    }

    byte[] request() {
        String body = "{\"tool\":\"orders_price\",\"input\":{\"reference\":" + number + ",\"note\":\""
                + (isOversized() ? LONG_NOTE : NOTE) + "\",\"shipping\":\"express\",\"lines\":["
                + "{\"sku\":\"TEA-0042\",\"quantity\":2},{\"sku\":\"MUG-1001\",\"quantity\":1},"
                + "{\"sku\":\"JAM-0007\",\"quantity\":" + quantity() + "}]}}";
        return ("POST /tools HTTP/1.1\r\nHost: localhost\r\nSec-Fetch-Site: same-origin\r\n"
                        + "Content-Type: application/json\r\nContent-Length: " + body.length() + "\r\n\r\n" + body)
                .getBytes(UTF_8);
    }

    boolean isAnsweredBy(Contender contender, String body) {
        if (contender == Contender.WEBMCP && isInvalid()) {
            return body.contains("\"code\":\"invalid_input\"") && body.contains("/lines/2/quantity");
        }
        if (contender == Contender.WEBMCP && isOversized()) {
            return body.contains("\"code\":\"input_too_large\"");
        }
        return body.equals(
                "{\"ok\":true,\"result\":{\"reference\":" + number + ",\"items\":" + (3 + quantity()) + "}}");
    }
}
