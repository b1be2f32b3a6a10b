package org.sweepscope.model.core.http;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.net.http.HttpHeaders;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.io.Json;

/** A whole answer, of any status. */
public final class Response {
    private static final long MAX_UNPACKED = 8L << 30;
    private static final int LONGEST_REASON = 300;

    private final URI address;
    private final int status;
    private final HttpHeaders headers;
    private final byte[] body;

    Response(URI address, int status, HttpHeaders headers, byte[] body) {
        this.address = address;
        this.status = status;
        this.headers = headers;
        this.body = body;
    }

    /** The address that answered, after any redirects. It may be signed, so show only its {@link #origin()}. */
    public URI address() {
        return address;
    }

    public Origin origin() {
        return Origin.of(address);
    }

    public int status() {
        return status;
    }

    /** Of the body as it came, in bytes. */
    int size() {
        return body.length;
    }

    public boolean ok() {
        return status / 100 == 2;
    }

    public Optional<String> header(String name) {
        return headers.firstValue(name);
    }

    /** The body as JSON; a missing node where it is empty. */
    public JsonNode json() {
        try (InputStream in = open()) {
            return Json.mapper().readTree(in);
        } catch (IOException e) {
            throw new RemoteException(origin() + " did not answer with JSON. Check the base URL, and any proxy.");
        }
    }

    /** "404 (Not Found)", with the reason that the body gives. */
    public String reason() {
        String text;
        try {
            JsonNode error = json();
            text = error.path("message").asText(error.path("error").asText(""))
                    + error.path("errors").findValuesAsText("message").stream()
                            .map(detail -> ": " + detail)
                            .collect(Collectors.joining());
        } catch (RemoteException notJson) {
            text = "";
        }
        text = text.replaceAll("\\p{Cc}+", " ").strip();
        return text.isEmpty()
                ? String.valueOf(status)
                : status + " (" + text.substring(0, Math.min(text.length(), LONGEST_REASON)) + ")";
    }

    /** Writes the unpacked body. The file appears whole or not at all. */
    public void save(Path file, Progress progress) {
        Path part = file.resolveSibling("." + UUID.randomUUID() + ".part");
        try {
            Files.createDirectories(Objects.requireNonNull(file.getParent()));
            try {
                try (InputStream in = open();
                        OutputStream out = Files.newOutputStream(part)) {
                    copy(in, out, progress);
                }
                Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(part);
            }
        } catch (ZipException | EOFException e) {
            throw new RemoteException("The compressed answer of " + origin() + " is damaged. Try again.");
        } catch (IOException e) {
            throw SweepscopeException.cannot("save", file, e);
        }
    }

    private void copy(InputStream in, OutputStream out, Progress progress) throws IOException {
        byte[] buffer = new byte[1 << 16];
        long size = 0;
        for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
            progress.throwIfCancelled();
            size += count;
            if (size > MAX_UNPACKED) {
                throw new RemoteException("The answer of " + origin() + " unpacks past the limit of 8 GB.");
            }
            out.write(buffer, 0, count);
        }
    }

    private InputStream open() throws IOException {
        InputStream raw = new ByteArrayInputStream(body);
        boolean packed =
                header("Content-Encoding").orElse("").toLowerCase(Locale.ROOT).contains("gzip");
        return packed && body.length > 0 ? new GZIPInputStream(raw) : raw;
    }

    /** The body as UTF-8, up to 512 MB of it. */
    public String text() {
        try (InputStream in = open()) {
            return new String(in.readNBytes(512 << 20), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new RemoteException("The compressed answer of " + origin() + " is damaged. Try again.");
        }
    }
}
