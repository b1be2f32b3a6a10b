package org.sweepscope.model.github;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.http.Http;
import org.sweepscope.model.core.http.Origin;
import org.sweepscope.model.core.http.RemoteException;
import org.sweepscope.model.core.http.Response;

/** GitHub's REST conventions: the token, paging and errors. {@link Actions} has the routes. */
public final class GitHub {
    private static final Pattern NEXT = Pattern.compile("<([^>]*)>\\s*;\\s*rel=\"?next\\b");
    private static final int MAX_PAGES = 1000;

    private final URI base;
    private final Http http;
    private final Optional<Token> token;

    /** {@code base} has no slash at its end. */
    public GitHub(URI base, Http http, Optional<Token> token) {
        if (token.isPresent() && !Origin.of(base).isPrivate()) {
            throw new SweepscopeException("A token is not sent unencrypted to " + Origin.of(base) + ". Use https.");
        }
        this.base = base;
        this.http = http;
        this.token = token;
    }

    Response get(String route, String what, Progress progress) {
        return get(URI.create(base + route), what, progress);
    }

    /** The members of the array {@code field}, over all pages. With no field, each page is an array. */
    List<JsonNode> list(String route, String field, String what, Progress progress) {
        List<JsonNode> items = new ArrayList<>();
        Set<URI> seen = new HashSet<>();
        URI page = URI.create(base + route + (route.contains("?") ? "&" : "?") + "per_page=100");
        while (seen.add(page) && seen.size() <= MAX_PAGES) {
            Response response = get(page, what, progress);
            JsonNode members =
                    field.isEmpty() ? response.json() : response.json().path(field);
            if (!members.isArray()) {
                throw new RemoteException("The answer for " + what + " has no list"
                        + (field.isEmpty() ? "" : " '" + field + "'") + ". Check the base URL.");
            }
            members.forEach(items::add);
            Matcher next = NEXT.matcher(response.header("Link").orElse(""));
            if (!next.find()) {
                return items;
            }
            page = Http.resolve(response.address(), next.group(1));
        }
        throw new RemoteException("The pages of " + what + " do not end.");
    }

    /** Has the request carried out at most once. */
    public Response post(Request request, Progress progress) {
        URI address = URI.create(base + request.route());
        Map<String, String> headers = headers(address);
        headers.put("Content-Type", "application/json");
        return checked(
                http.send("POST", address, headers, request.body().toString(), "GitHub's answer", progress),
                request.purpose(),
                true);
    }

    static String encode(String value) {
        return URLEncoder.encode(value, StandardCharsets.UTF_8);
    }

    private Response get(URI address, String what, Progress progress) {
        return checked(http.get(address, headers(address), what, progress), "fetch " + what, false);
    }

    private Map<String, String> headers(URI address) {
        Map<String, String> headers = new HashMap<>();
        headers.put("Accept", "application/vnd.github+json");
        headers.put("X-GitHub-Api-Version", "2022-11-28");
        if (isOwn(Origin.of(address))) {
            token.ifPresent(known -> headers.put("Authorization", known.authorization()));
        }
        return headers;
    }

    private Response checked(Response response, String action, boolean writing) {
        if (!response.ok()) {
            String message = "Cannot " + action + ": " + response.origin() + " answered " + response.reason() + "."
                    + advice(response, writing);
            throw new RemoteException(token.map(known -> known.redact(message)).orElse(message), response.status());
        }
        return response;
    }

    private boolean isOwn(Origin origin) {
        return origin.equals(Origin.of(base));
    }

    private String advice(Response response, boolean writing) {
        if (!isOwn(response.origin())) {
            return "";
        }
        return switch (response.status()) {
            case 401, 403 ->
                token.map(known -> " GitHub refused " + known + "; it must be valid and allowed to "
                                + (writing ? "write Actions and pull requests." : "read Actions."))
                        .orElse(" Artifacts need a token, even in a public repository. " + Token.advice(base));
            case 404 ->
                " Check the id and the repository."
                        + (token.isEmpty() ? " A private one needs a token. " + Token.advice(base) : "");
            default -> "";
        };
    }

    static Instant time(JsonNode json, String field) {
        try {
            return OffsetDateTime.parse(json.path(field).asText("")).toInstant();
        } catch (DateTimeParseException e) {
            throw new RemoteException("GitHub's answer has no time in '" + field + "'. Check the base URL.");
        }
    }
}
