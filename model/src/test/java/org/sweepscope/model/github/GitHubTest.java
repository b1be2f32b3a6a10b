package org.sweepscope.model.github;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.core.http.Http;

/** Nothing here sends a request. */
class GitHubTest {
    private static final Repository USUAL = new Repository("up", "stream");
    private static final URI API = URI.create("https://api.example.org");

    @Test
    void runsAreNamedByIdUrlOrDashboardLink() {
        assertThat(RunReference.parse(" 12 ", USUAL)).containsExactly(new RunReference(USUAL, 12, OptionalInt.empty()));
        assertThat(RunReference.parse("https://example.org/me/fork/actions/runs/12/job/99?pr=3", USUAL))
                .containsExactly(new RunReference(new Repository("me", "fork"), 12, OptionalInt.empty()));
        assertThat(RunReference.parse("https://example.org/inference?g=1&unofficialRuns=12%2C13#top", USUAL))
                .extracting(RunReference::id)
                .containsExactly(12L, 13L);
        assertThatThrownBy(() -> RunReference.parse("https://example.org/me/fork/pull/12", USUAL))
                .hasMessageContaining("names no run");
        assertThatThrownBy(() -> Repository.parse("me/..")).hasMessageContaining("OWNER/NAME");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theEnvironmentComesBeforeGh(@TempDir Path bin) throws IOException {
        Path gh = Files.writeString(bin.resolve("gh"), "#!/bin/sh\necho \"$1-$2-$4\"\n");
        assertThat(gh.toFile().setExecutable(true)).isTrue();

        assertThat(Token.find(Map.of("PATH", bin.toString()), API).map(Token::authorization))
                .contains("Bearer auth-token-example.org");
        assertThat(Token.find(Map.of("PATH", bin.toString(), "GITHUB_ENTERPRISE_TOKEN", "abc\n"), API)
                        .map(Token::toString))
                .contains("the token from GITHUB_ENTERPRISE_TOKEN");
        Files.writeString(gh, "#!/bin/sh\necho not logged in; exit 1\n");
        assertThat(Token.find(Map.of("PATH", bin.toString()), API)).isEmpty();
    }

    @Test
    void eachTokenGoesOnlyToItsKindOfServer() {
        Map<String, String> both = Map.of("GH_TOKEN", "public", "GH_ENTERPRISE_TOKEN", "own");
        Map.of("api.github.com", "public", "api.lab.ghe.com", "public", "github.com.example.org/api/v3", "own")
                .forEach((host, secret) -> assertThat(
                                Token.find(both, URI.create("https://" + host)).map(Token::authorization))
                        .contains("Bearer " + secret));

        assertThat(Token.find(Map.of("GH_TOKEN", "public"), API)).isEmpty();
        assertThat(Token.advice(API))
                .contains("GH_ENTERPRISE_TOKEN", "set GH_HOST=" + API.getHost().replaceFirst("^api\\.", "") + ".");
        assertThat(Token.find(Map.of("GITHUB_TOKEN", "job", "GITHUB_API_URL", API.toString()), API))
                .isPresent();
    }

    @Test
    void aTokenNeverTravelsUnencrypted() {
        Optional<Token> token = Token.find(Map.of("GH_ENTERPRISE_TOKEN", "abc"), API);
        assertThatThrownBy(() -> new GitHub(URI.create("http://example.org"), new Http(Duration.ZERO), token))
                .hasMessageContaining("Use https");
        assertThatThrownBy(() -> Http.resolve(API, "http://api.example.org/x"))
                .hasMessageContaining("not an https address");
    }
}
