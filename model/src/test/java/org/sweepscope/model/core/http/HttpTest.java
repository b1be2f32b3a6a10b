package org.sweepscope.model.core.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sweepscope.model.results.fetch.LoopbackServer.bytes;
import static org.sweepscope.model.results.fetch.LoopbackServer.json;

import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.results.fetch.LoopbackServer;

class HttpTest {
    private static final Map<String, String> TOKEN = Map.of("Authorization", "Bearer secret");

    @AutoClose
    private final LoopbackServer server = new LoopbackServer();

    @AutoClose
    private final LoopbackServer elsewhere = new LoopbackServer();

    private final Http http = new Http(Duration.ofSeconds(30));

    private Response post() {
        return http.send("POST", URI.create(server.url() + "/old"), TOKEN, "body", "it", Progress.NONE);
    }

    @Test
    void aPostFollowsAMovedRepositoryWithItsBodyAndToken() {
        server.on("/old", json(307, "{}", "Location", "/new"));
        server.on(
                "/new",
                exchange -> bytes(201, exchange.getRequestBody().readAllBytes()).handle(exchange));

        assertThat(post().text()).isEqualTo("body");
        assertThat(server.requests).last().isEqualTo(new LoopbackServer.Request("/new", "Bearer secret"));
    }

    @Test
    void aPostGoesToNoOtherOrigin() {
        server.on("/old", json(307, "{}", "Location", elsewhere.url() + "/new"));

        assertThatThrownBy(this::post)
                .isInstanceOfSatisfying(
                        RemoteException.class, e -> assertThat(e.refused()).isTrue());
        assertThat(elsewhere.requests).isEmpty();
    }

    @Test
    void aPostIsRepeatedAfterASecondaryLimitButNotAfterAFault() {
        server.on("/old", json(403, "{}", "Retry-After", "0"), json(502, ""), json(201, "{}"));

        assertThat(post().status()).isEqualTo(502);
        assertThat(server.requests).hasSize(2);
    }

    @Test
    void theAnswerThatUsesUpTheLimitIsTheLastUntilItResets() {
        String reset = String.valueOf(Instant.now().plusSeconds(1200).getEpochSecond());
        server.on("/old", json(200, "{}", "X-RateLimit-Remaining", "0", "X-RateLimit-Reset", reset));

        assertThat(post().ok()).isTrue();
        assertThatThrownBy(this::post).hasMessageContaining("Try again in 20 minutes");
        assertThat(server.requests).hasSize(1);
    }
}
