package org.sweepscope.model.github;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.http.Origin;
import org.sweepscope.model.core.io.Program;
import org.sweepscope.model.core.io.Secrets;

/** A GitHub token. It lives in memory only, and never prints. */
public final class Token {
    private static final List<String> VARIABLES = List.of("GH_TOKEN", "GITHUB_TOKEN");
    private static final List<String> ENTERPRISE_VARIABLES = List.of("GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN");
    private static final Duration GH_PATIENCE = Duration.ofSeconds(15);

    private final String secret;
    private final String source;

    private Token(String secret, String source) {
        // The JDK would quote a value that is no valid header in its own error.
        if (!secret.matches("\\p{Graph}+")) {
            throw new SweepscopeException("The token from " + source + " holds characters that no token has.");
        }
        Secrets.remember(secret);
        this.secret = secret;
        this.source = source;
    }

    /** From the variables that are meant for the host of the API, else the login that {@code gh} has for it. */
    public static Optional<Token> find(Map<String, String> environment, URI api) {
        for (String name : variables(environment, api)) {
            String value = environment.getOrDefault(name, "").strip();
            if (!value.isEmpty()) {
                return Optional.of(new Token(value, name));
            }
        }
        return gh(environment).flatMap(program -> ask(program, host(api))).map(secret -> new Token(secret, "gh"));
    }

    /** A sentence that says how to supply a token for this API. */
    public static String advice(URI api) {
        return isEnterprise(api)
                ? "Set GH_ENTERPRISE_TOKEN, or run 'gh auth login --hostname " + host(api)
                        + "'. GH_TOKEN is for github.com; if yours is for this server, set GH_HOST=" + host(api) + "."
                : "Set GH_TOKEN, or run 'gh auth login'.";
    }

    /** A token for github.com must not reach another server, unless the environment says that it is that server's. */
    private static List<String> variables(Map<String, String> environment, URI api) {
        if (!isEnterprise(api)) {
            return VARIABLES;
        }
        boolean named = host(api).equalsIgnoreCase(environment.getOrDefault("GH_HOST", ""))
                || api.toString().equalsIgnoreCase(environment.getOrDefault("GITHUB_API_URL", ""));
        return named
                ? Stream.concat(ENTERPRISE_VARIABLES.stream(), VARIABLES.stream())
                        .toList()
                : ENTERPRISE_VARIABLES;
    }

    private static boolean isEnterprise(URI api) {
        return !Origin.of(api).isLoopback() && !host(api).matches("github\\.com|.+\\.ghe\\.com");
    }

    private static String host(URI api) {
        return Origin.of(api).host().replaceFirst("^api\\.", "");
    }

    private static Optional<File> gh(Map<String, String> environment) {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(environment.getOrDefault("PATH", environment.getOrDefault("Path", "")))
                .flatMap(folder -> Stream.of(new File(folder, "gh"), new File(folder, "gh.exe")))
                .filter(file -> file.isAbsolute() && file.isFile() && file.canExecute())
                .findFirst();
    }

    private static Optional<String> ask(File program, String host) {
        try {
            String printed = new Program(
                            List.of(program.getPath(), "auth", "token", "--hostname", host), Map.of(), GH_PATIENCE)
                    .printingSecret()
                    .run(
                            Progress.NONE,
                            (exit, out, err) ->
                                    exit == 0 ? new String(out.readAllBytes(), StandardCharsets.UTF_8) : "");
            return Optional.of(printed.strip()).filter(text -> !text.isEmpty());
        } catch (IOException | TimeoutException e) {
            return Optional.empty();
        }
    }

    String authorization() {
        return "Bearer " + secret;
    }

    /** Takes the token out of text that a server wrote. */
    String redact(String text) {
        return text.replace(secret, "…");
    }

    @Override
    public String toString() {
        return "the token from " + source;
    }
}
