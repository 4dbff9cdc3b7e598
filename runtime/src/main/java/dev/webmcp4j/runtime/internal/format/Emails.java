package dev.webmcp4j.runtime.internal.format;

/** Email addresses, by the {@code Mailbox} rule of RFC 5321. */
final class Emails {
    private Emails() {}

    static boolean isEmail(String text) {
        int at = text.lastIndexOf('@');
        if (at < 1) {
            return false;
        }
        String local = text.substring(0, at);
        return (local.startsWith("\"") ? isQuoted(local) : isDotted(local)) && isDomain(text.substring(at + 1));
    }

    private static boolean isDotted(String local) {
        return Ascii.skipWord(local, 0, ".!#$%&'*+-/=?^_`{|}~") == local.length()
                && !local.startsWith(".")
                && !local.endsWith(".")
                && !local.contains("..");
    }

    private static boolean isQuoted(String local) {
        boolean escaped = false;
        for (int i = 1; i < local.length(); i++) {
            char c = local.charAt(i);
            if (c < ' ' || c > '~' || (c == '"' && !escaped)) {
                return c == '"' && i == local.length() - 1;
            }
            escaped = c == '\\' && !escaped;
        }
        return false;
    }

    private static boolean isDomain(String domain) {
        if (!domain.startsWith("[") || !domain.endsWith("]")) {
            return Hosts.isHostname(domain);
        }
        String address = domain.substring(1, domain.length() - 1);
        return Ascii.fits(address, 0, "ipv6:") ? Hosts.isIpv6(address.substring(5)) : Hosts.isIpv4(address);
    }
}
