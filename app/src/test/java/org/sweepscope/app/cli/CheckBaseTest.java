package org.sweepscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.review.Repo;

class CheckBaseTest {
    @TempDir
    Path home;

    @TempDir
    Path folder;

    private static Fixture withAnOldError() {
        return Fixture.current("vllm").row("decode.num-worker=3");
    }

    @BeforeEach
    void commitTheBase() throws Exception {
        try (Repo repo = new Repo(folder)) {
            repo.commit(withAnOldError().entry("router.version=1.1.0"));
        }
    }

    private Invocation check(String format) {
        return Invocation.run(home, "check", folder, "--base", "main", "--format", format);
    }

    @Test
    void onlyNewErrorsFail() throws IOException {
        withAnOldError().row("conc-list=[8]").write(folder);
        Invocation run = check("json");

        assertThat(run.exit()).isZero();
        assertThat(run.err()).isEmpty();
        // A policy binds the touched entry, although the base breaks it too.
        assertThat(run.json().path("findings"))
                .filteredOn(finding -> finding.path("new").asBoolean())
                .extracting(finding -> finding.path("rule").asText())
                .containsExactly("third-party-image");
        assertThat(run.json().path("fixed").findValuesAsText("rule")).containsExactly("router-version");
        assertThat(run.json().at("/changes/0/dropped/0/conc")).hasToString("[16]");
        assertThat(check("text").out())
                .contains(
                        "Drops concurrency 16",
                        "1 job is added or changed; it was compared with what runs.",
                        "Fixed: 1 warning.");

        withAnOldError().row("prefill.tp=4").write(folder);
        assertThat(check("json").exit()).isEqualTo(1);
        assertThat(check("markdown").out())
                .containsSubsequence("New findings", "tp-mismatch", "the base has too", "worker-count");
        assertThat(check("github").out())
                .contains("::error file=" + Fixture.MASTER + ",line=18,col=")
                .doesNotContain("worker-count");
        assertThat(check("sarif").json().findValuesAsText("baselineState")).contains("new", "unchanged");
    }

    @Test
    void everyFormatOpensWithWhatWasNotCompared() throws IOException {
        withAnOldError().without(Fixture.RECIPE).row("conc-list=[8, 16, 32]").write(folder);
        Files.delete(folder.resolve(Fixture.RECIPE));
        String headline = check("json").json().at("/verdict/headline").asText();
        Path page = home.resolve("review.html");
        Invocation.run(home, "report", folder, "--base", "main", "-o", page);

        assertThat(headline).endsWith("3 jobs are added or changed; none was compared with what runs.");
        assertThat(check("json").json().at("/scope/notCompared/0"))
                .hasToString("{\"configKey\":\"" + Fixture.KEY
                        + "\",\"jobs\":3,\"reason\":\"its recipe is missing or broken\"}");
        assertThat(check("text").out()).startsWith(headline);
        assertThat(check("github").out()).startsWith("::notice title=Sweepscope verdict::" + headline);
        assertThat(check("markdown").out())
                .containsSubsequence(headline, "Not checked", "New findings")
                .doesNotContain("✅");
        assertThat(check("sarif")
                        .json()
                        .at("/runs/0/invocations/0/toolExecutionNotifications/0/message/text")
                        .asText())
                .startsWith(headline);
        assertThat(Files.readString(page)).containsSubsequence(headline, "recipe-missing", "the base has too");
    }

    @Test
    void anUnknownRefIsAWrongCall() {
        Invocation run = Invocation.run(home, "check", folder, "--base", "release");

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("no branch, tag or commit 'release'");
    }

    @Test
    void usersTextIsEscaped() throws IOException {
        withAnOldError()
                .replace(Fixture.MASTER, "nvcr.io/demo/engine:1", "\"<b>*a*|@team 5% {0}\\n::error::x\\e[1m\"")
                .write(folder);

        assertThat(check("text").out()).contains("{0}\\n::error::x\\u001b[1m").doesNotContain("\n::");
        assertThat(check("github").out()).contains("5%25 {0}%0A::error::x").doesNotContain("\n::error::");
        assertThat(check("markdown").out())
                .contains("&lt;b&gt;\\*a\\*\\|@&#8288;team")
                .doesNotContain("<b>");
        assertThat(check("sarif").json().findValuesAsText("text")).anyMatch(text -> text.contains("5% {{0}}\n"));
    }

    @Test
    void servicesGetPathsFromTheRepositorysRoot() throws IOException {
        Path inner = withAnOldError().write(folder.resolve("my work,1"));

        assertThat(Invocation.run(home, "check", inner, "--format", "github").out())
                .contains("file=my work%2C1/configs/");
        assertThat(Invocation.run(home, "check", inner, "--format", "sarif")
                        .json()
                        .findValuesAsText("uri"))
                .contains("my%20work%2C1/" + Fixture.MASTER);
    }

    @Test
    void aSummaryFitsOneComment() {
        String entries = IntStream.range(0, 900)
                .mapToObj(i -> "copy-" + i + ": *first\n")
                .collect(Collectors.joining());
        withAnOldError()
                .replace(Fixture.MASTER, Fixture.KEY + ":", Fixture.KEY + ": &first")
                .replace(Fixture.MASTER, "dp-attn: false }\n", "dp-attn: false }\n" + entries)
                .write(folder);

        assertThat(check("markdown").out()).hasSizeLessThan(65_536).contains("more did not fit", "901 entries");
    }

    @Test
    void aVideoEntryIsNotSaidToKeepItsJobs() {
        withAnOldError().withVideo().write(folder);

        assertThat(check("text").out())
                .contains("Its video rows are not expanded into jobs")
                .doesNotContain(Fixture.VIDEO_KEY + " (added): no job differs");
    }
}
