package org.sweepscope.model.core.http;

import java.net.URI;
import java.util.Locale;
import java.util.Objects;

/** The scheme, host and port of an address: the boundary that a token must not cross. */
public record Origin(String scheme, String host, int port) {
    public static Origin of(URI address) {
        String scheme = Objects.toString(address.getScheme(), "").toLowerCase(Locale.ROOT);
        int usual = scheme.equals("https") ? 443 : 80;
        return new Origin(
                scheme,
                Objects.toString(address.getHost(), "").toLowerCase(Locale.ROOT),
                address.getPort() < 0 ? usual : address.getPort());
    }

    public boolean isWeb() {
        return !host.isEmpty() && port <= 65_535 && (scheme.equals("https") || scheme.equals("http"));
    }

    /** Whether others on the network cannot read what is sent here. */
    public boolean isPrivate() {
        return scheme.equals("https") || isLoopback();
    }

    public boolean isLoopback() {
        return host.matches("localhost|127(\\.\\d{1,3}){3}|\\[::1]");
    }

    @Override
    public String toString() {
        return port == 443 || port == 80 ? host : host + ":" + port;
    }
}
