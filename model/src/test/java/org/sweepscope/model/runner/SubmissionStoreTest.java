package org.sweepscope.model.runner;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.core.Home;

class SubmissionStoreTest {
    /** As format 1 is written. Users have such files, so it must always open. */
    private static final String FORMAT_1 = """
            {"format": 1, "id": "20261103-8b4505", "runner": "github", "created": "2026-11-03T10:28:54Z", "workspace": "/clone",
             "keys": ["demo"], "facts": {"Branch": "sweep/20261103-8b4505"},
             "route": {"api": "http://127.0.0.1:1", "repository": "o/r", "via": "DISPATCH", "branch": "sweep/20261103-8b4505",
                       "commit": "0a19989708", "sent": "2026-11-03T10:29:08Z", "run": 42, "attempt": 1},
             "tasks": [{"name": "c8", "remoteId": "100", "state": "failed", "detail": "Launch", "location": "", "labels": {}}],
             "imported": null}
            """;

    @TempDir
    private Path folder;

    private SubmissionStore storeOf(String text) throws IOException {
        Files.writeString(Files.createDirectories(folder.resolve("jobs")).resolve("20261103-8b4505.json"), text);
        return new SubmissionStore(new Home(folder));
    }

    @Test
    void format1OpensAndIsWrittenAsItWas() throws IOException {
        SubmissionStore store = storeOf(FORMAT_1);
        Submission submission = store.get("8b4505");
        store.save(submission);

        assertThat(submission.tally()).isEqualTo("1 failed");
        ObjectMapper json = new ObjectMapper();
        assertThat(json.readTree(folder.resolve("jobs/20261103-8b4505.json").toFile()))
                .isEqualTo(json.readTree(FORMAT_1));
    }

    @Test
    void aDamagedRecordIsNamed() throws IOException {
        for (String text : List.of(
                "",
                "[]",
                FORMAT_1.replace("[\"demo\"]", "null"),
                FORMAT_1.replace("\"failed\"", "\"new\""),
                FORMAT_1.replaceFirst("\\[\\{\"name.*", "[],"))) {
            SubmissionStore.Listing listing = storeOf(text).list();

            assertThat(listing.submissions()).isEmpty();
            assertThat(listing.problems()).singleElement().asString().contains("20261103-8b4505.json");
        }
    }
}
