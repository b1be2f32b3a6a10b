package org.sweepscope.model.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.Corpus;

/**
 * Random edits of real master files. The intended value is worked out on plain maps and lists, apart from the code under
 * test. {@code -Dsweepscope.edits=N} makes N edits of each file.
 */
class MasterEditPropertyTest {
    private static final List<Object> VALUES = List.of(
            0L,
            48L,
            -1L,
            0.85,
            1e-7,
            true,
            false,
            "mtp",
            "1.10",
            "on",
            "6:00:00",
            "",
            " x",
            "a: b",
            "a #b",
            "it's \"so\"",
            "中文😀",
            "two\nlines",
            "*x",
            "[",
            "nvcr.io#nvidia/x:1@sha256:ab",
            List.of(),
            List.of(48L, 56L),
            List.of("A=1", "B=2 C"),
            Map.of(),
            Map.of("name", "x"),
            Map.of("a", List.of(Map.of("b", 1L))));

    private enum Kind {
        SET,
        ADD,
        REMOVE,
        COPY
    }

    @ParameterizedTest
    @CsvSource({
        "august/configs/nvidia-master.yaml, 15, false",
        "august/configs/amd-master.yaml, 40, true",
        "r1-september/configs/nvidia-master.yaml, 100, false",
        "r2-e2e/inferencex-e2e/configs/nvidia-master.yaml, 150, true",
        "r3-e2e-newest/inferencex-e2e/configs/nvidia-master.yaml, 150, false",
        "r3-e2e-newest/inferencex-e2e/configs/amd-master.yaml, 100, false"
    })
    void anEditGivesTheIntendedValueAndKeepsAllOtherBytes(String file, int edits, boolean windows) throws IOException {
        String text = Files.readString(Corpus.path("checkouts/" + file));
        YamlDocument start = YamlDocument.parse(
                new Source(file, windows ? "\uFEFF" + text.stripTrailing().replace("\n", "\r\n") : text));
        Random random = new Random(file.hashCode());
        YamlDocument document = start;
        for (int round = 0; round < Integer.getInteger("sweepscope.edits", edits); round++) {
            document = editOnce(round % 10 == 0 ? start : document, random);
            assertThat(windows && document.source().text().replace("\r\n", "").contains("\n"))
                    .as("a bare line feed")
                    .isFalse();
        }
    }

    private static YamlDocument editOnce(YamlDocument document, Random random) {
        YamlPath path = YamlPath.ROOT;
        do {
            List<Object> steps = YamlPath.stepsFrom(path.find(document.root()));
            if (steps.isEmpty()) {
                break;
            }
            // Most of a master lies under its last field.
            path = path.resolve(new YamlPath(List.of(
                    steps.contains("scenarios") && random.nextInt(4) > 0
                            ? "scenarios"
                            : steps.get(random.nextInt(steps.size())))));
        } while (random.nextInt(10) > 0);
        if (path.steps().isEmpty()) {
            return document;
        }
        YamlNode node = path.find(document.root());
        YamlNode parent = path.parent().find(document.root());
        Kind kind = Kind.values()[random.nextInt(Kind.values().length)];
        kind = kind == Kind.COPY
                        && !(parent instanceof YamlList)
                        && path.steps().size() > 1
                ? Kind.SET
                : kind;
        Object value = kind == Kind.COPY ? node.plain() : VALUES.get(random.nextInt(VALUES.size()));
        YamlPath fresh = parent instanceof YamlList
                ? path.parent().index(parent.items().size())
                : path.parent().key("new-" + random.nextInt(1 << 30));
        YamlPath target = kind == Kind.ADD || kind == Kind.COPY ? fresh : path;

        YamlEdit edit = switch (kind) {
            case SET, ADD -> YamlEdit.set(document, target, value, List.of());
            case REMOVE -> YamlEdit.remove(document, path);
            case COPY ->
                parent instanceof YamlList
                        ? YamlCopy.item(document, path)
                        : YamlCopy.section(
                                document, path.last().toString(), fresh.last().toString());
        };

        String what = kind + " " + target + " " + FlowText.of(value);
        Source after = Source.decode("saved", edit.document().source().bytes());
        assertThat(Objects.equals(
                        YamlDocument.parse(after).root().plain(),
                        changed(document.root().plain(), target.steps(), kind == Kind.REMOVE ? null : value)))
                .as(what)
                .isTrue();
        assertThat(edit.alsoChanged()).as(what).isEmpty();
        Source before = document.source();
        Span allowed = switch (kind) {
            case SET -> node.written();
            case REMOVE -> removable(parent, path.last(), node);
            case ADD, COPY -> insertion(before.text(), after.text(), before);
        };
        assertThat(after.text().startsWith(before.text().substring(0, allowed.start()))
                        && after.text().endsWith(before.text().substring(allowed.end()))
                        && after.text().length()
                                >= before.text().length() - allowed.text().length())
                .as("%s changes bytes outside %s", what, allowed)
                .isTrue();
        return edit.document();
    }

    /** An addition replaces nothing: all old text stands before or after the first difference. */
    private static Span insertion(String old, String now, Source source) {
        int at = Arrays.mismatch(old.toCharArray(), now.toCharArray());
        return source.span(at, at);
    }

    /** The value's lines, with the line break or empty line before them. In brackets, also the comma beside it. */
    private static Span removable(YamlNode parent, Object step, YamlNode node) {
        Source source = node.span().source();
        int start = source.lineStart(
                parent instanceof YamlMap map
                        ? map.byName().get(step.toString()).key().span().start()
                        : node.written().start());
        int end = source.nextLineStart(node.written().end());
        // The next field moves up behind a list's dash, past any comment between them.
        int next = parent.fields().stream()
                .mapToInt(field -> field.key().span().start())
                .filter(at -> at >= end)
                .min()
                .orElse(end);
        return source.span(
                source.text().substring(0, start).stripTrailing().length(),
                source.text().substring(start, end).stripLeading().startsWith("-") ? next : end);
    }

    /** Null removes. */
    private static Object changed(Object plain, List<Object> steps, Object value) {
        if (steps.isEmpty()) {
            return value;
        }
        List<Object> rest = steps.subList(1, steps.size());
        if (plain instanceof Map<?, ?> old) {
            Map<Object, Object> map = new LinkedHashMap<>(old);
            map.compute(steps.get(0), (key, child) -> changed(child, rest, value));
            return map;
        }
        List<Object> list = new ArrayList<>((List<?>) plain);
        int index = (Integer) steps.get(0);
        Object child = changed(index < list.size() ? list.remove(index) : null, rest, value);
        if (child != null) {
            list.add(index, child);
        }
        return list;
    }
}
