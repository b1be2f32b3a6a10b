package org.sweepscope.model.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jgit.util.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.link.Demo;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.results.Run;
import org.sweepscope.model.review.NewRepository;
import org.sweepscope.model.review.NewRepository.CommitContent;

class RememberedHistoryTest {
    @TempDir
    Path clone;

    @TempDir
    Path cache;

    private static Point on(int day) {
        return Demo.point(8, 20, 100).copy("day" + day, new Run("r" + day, LocalDate.of(2026, 3, day), null));
    }

    private static CommitContent commit(int day, int sequences) {
        Fixture state = Fixture.current("vllm").recipe("roles.decode.args.max-num-seqs=" + sequences);
        return new CommitContent(
                Instant.parse("2026-03-0" + day + "T06:00:00Z"),
                "Tune (#7)",
                Stream.of(Fixture.MASTER, Fixture.RECIPE, "configs/runners.yaml")
                        .collect(Collectors.toMap(
                                path -> path, path -> state.text(path).getBytes(StandardCharsets.UTF_8))));
    }

    @BeforeEach
    void commitAChange() throws IOException {
        NewRepository.write(clone, "Test", List.of(commit(1, 111), commit(2, 222)));
    }

    private static List<Object> answers(ConfigHistory history) {
        return List.of(
                history.origins(List.of(on(1), on(2)), Progress.NONE),
                history.between(List.of(List.of(on(1)), List.of(on(2))), Progress.NONE),
                history.missing());
    }

    private List<Object> remembered() {
        try (RememberedHistory history = new RememberedHistory(clone, cache)) {
            return answers(history);
        }
    }

    private Path file() throws IOException {
        try (Stream<Path> files = Files.list(cache)) {
            return files.findFirst().orElseThrow();
        }
    }

    @Test
    void theSecondCommandGetsGitsAnswersAndLearnsNothingNew() throws IOException {
        List<Object> expected = answers(ConfigHistory.of(clone));
        assertThat(expected.toString()).contains("[111, 222]");
        assertThat(remembered()).isEqualTo(expected);
        Files.setLastModifiedTime(file(), FileTime.fromMillis(0));
        assertThat(remembered()).isEqualTo(expected);
        assertThat(Files.getLastModifiedTime(file()).toMillis()).isZero();
    }

    @Test
    void otherCommitsGiveNewAnswers() throws IOException {
        remembered();
        FileUtils.delete(clone.resolve(".git").toFile(), FileUtils.RECURSIVE);
        NewRepository.write(clone, "Test", List.of(commit(1, 111), commit(2, 333)));
        assertThat(remembered().toString()).contains("[111, 333]");
    }

    @Test
    void aDamagedFileIsNotBelieved() throws IOException {
        List<Object> expected = remembered();
        Files.writeString(file(), Files.readString(file()).replace("222", "999"));
        assertThat(remembered()).isEqualTo(expected);
        Files.writeString(file(), "{\"format\": 1, \"sta");
        assertThat(remembered()).isEqualTo(expected);
    }
}
