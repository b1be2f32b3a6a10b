package org.sweepscope.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;

/** What GitHub needs of annotations and of SARIF to show them. */
class CodeHostFormatsTest {
    @TempDir
    Path home;

    @TempDir
    Path folder;

    /** Each entry has two. */
    private List<String> errorsOf(int entries) {
        Fixture fixture = Fixture.current("vllm").row("decode.num-worker=3");
        String master = fixture.text(Fixture.MASTER);
        fixture.file(
                        Fixture.MASTER,
                        IntStream.range(0, entries)
                                .mapToObj(i -> master.replace(Fixture.KEY, Fixture.KEY + i)
                                        .replace("[8, 16]", "[" + (i + 1) + "]"))
                                .collect(Collectors.joining()))
                .write(folder);
        return Invocation.run(home, "check", folder, "--format", "github")
                .out()
                .lines()
                .filter(line -> line.startsWith("::error"))
                .toList();
    }

    @Test
    void theTenthAnnotationOfALevelCountsThoseThatAreNotShown() {
        assertThat(errorsOf(5)).hasSize(10).allMatch(line -> line.startsWith("::error file="));
        assertThat(errorsOf(6)).hasSize(13).element(9).asString().startsWith("::error title=3 more errors::");
    }

    @Test
    void aSarifMessageLinksItsRelatedLocations() throws IOException {
        Fixture.current("vllm").row("decode.num-worker=3").write(folder);

        JsonNode result = Invocation.run(home, "check", folder, "--format", "sarif")
                .json()
                .findParents("relatedLocations")
                .get(0);

        assertThat(result.at("/relatedLocations/0/id").asInt()).isOne();
        assertThat(result.at("/message/text").asText())
                .contains("See [" + Fixture.RECIPE + ":"
                        + result.at("/relatedLocations/0/physicalLocation/region/startLine") + "](1)");
    }
}
