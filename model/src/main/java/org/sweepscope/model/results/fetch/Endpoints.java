package org.sweepscope.model.results.fetch;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.sweepscope.model.core.Settings;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.core.http.Origin;
import org.sweepscope.model.github.Repository;

/**
 * Where results are fetched from.
 *
 * @param repository of a run that is named by its id alone
 * @param timeout the longest silence of a server
 */
public record Endpoints(URI api, URI github, Repository repository, Duration timeout) {
    private static final String SECTION = "sources";

    /** One setting, with its name in each place that can set it. */
    public enum Key {
        API("apiUrl", "SWEEPSCOPE_API_URL", "https://inferencex.semianalysis.com/api/v1"),
        GITHUB("githubUrl", "SWEEPSCOPE_GITHUB_URL", "https://api.github.com"),
        REPOSITORY("repository", "SWEEPSCOPE_GITHUB_REPO", "SemiAnalysisAI/InferenceX"),
        TIMEOUT("timeoutSeconds", "SWEEPSCOPE_TIMEOUT", "60");

        private final String setting;
        private final String variable;
        private final String usual;

        Key(String setting, String variable, String usual) {
            this.setting = setting;
            this.variable = variable;
            this.usual = usual;
        }
    }

    /** A flag wins over the environment, and that over the settings. */
    public static Endpoints of(Settings settings, Map<String, String> environment, Map<Key, String> flags) {
        JsonNode stored = settings.get(SECTION, JsonNode.class).orElse(MissingNode.getInstance());
        List<String> known = Stream.of(Key.values()).map(key -> key.setting).toList();
        // A misspelt name must not send the request to the default server instead.
        boolean wellFormed = stored.isObject()
                ? stored.properties().stream().allMatch(setting -> known.contains(setting.getKey()))
                : stored.isMissingNode() || stored.isNull();
        if (!wellFormed) {
            throw new SweepscopeException(
                    "The section '" + SECTION + "' of settings.yaml may hold only " + Words.list(known) + ".");
        }
        Function<Key, String> value = key -> Stream.of(
                        flags.getOrDefault(key, ""),
                        environment.getOrDefault(key.variable, ""),
                        stored.path(key.setting).asText(""))
                .map(String::strip)
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse(key.usual);
        return new Endpoints(
                base(value.apply(Key.API), "the InferenceX API"),
                base(value.apply(Key.GITHUB), "GitHub's API"),
                Repository.parse(value.apply(Key.REPOSITORY)),
                seconds(value.apply(Key.TIMEOUT)));
    }

    private static URI base(String text, String of) {
        // The text is not repeated: it may hold a password.
        String problem = "The base URL of " + of + " must look like https://host/path, with no user or query.";
        try {
            URI url = new URI(text.replaceFirst("/+$", ""));
            if (!Origin.of(url).isWeb()
                    || url.getUserInfo() != null
                    || url.getQuery() != null
                    || url.getFragment() != null) {
                throw new SweepscopeException(problem);
            }
            return url;
        } catch (URISyntaxException e) {
            throw new SweepscopeException(problem);
        }
    }

    private static Duration seconds(String text) {
        if (!text.matches("[1-9]\\d{0,4}")) {
            throw new SweepscopeException("The time-out '" + text + "' is not a number of seconds from 1 to 99999.");
        }
        return Duration.ofSeconds(Long.parseLong(text));
    }

    /** As {@link #of}, but refuses settings that cannot be read, rather than reach another server than they name. */
    public static Endpoints required(Settings settings, Map<String, String> environment, Map<Key, String> flags) {
        if (settings.problem().isPresent()) {
            throw new SweepscopeException(
                    settings.home().settings() + " cannot be read, and it may name the servers. Mend or delete it.");
        }
        return of(settings, environment, flags);
    }
}
