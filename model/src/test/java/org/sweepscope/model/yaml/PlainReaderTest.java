package org.sweepscope.model.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sweepscope.model.Corpus;

/** Whatever the fast reader takes, the library takes too, and gives the same tree with the same places. */
class PlainReaderTest {
    private static final List<String> PLAIN = List.of(
            "a: 1\nb:\n  c: x y  # note\n  d:\ne: -1\n",
            "---\n# top\n- a\n-\n- - b\n  - c: 1\n    d: 2\n-\n  e: f",
            "a:\n- 1\n- b:\n  - 2\n  c: 3\nd: 4\n",
            "a: [1, b c, {d: e, 'f': [\"g\"], },\n  h, # note\n]\nb: {}\nc: []\n",
            "a: 'it''s'\n\"b c\": \"x\\\"y\\\\\\n\\t\"\nc: ''\nd: http://x/y#z\ne: --flag=a:b\n",
            "a: |\n  one\n\n    two # kept\n  \n\nb: >-\n  x\n  y\n\n  z\n    w\n  v\n# note\nc: |-\n  end",
            "- >\n  a\n  b\n- k: |\n    c\n  l: d\n",
            "a: &x\n  b: 1\nc:\n  <<: *x\n  b: &y 2\nd: [*y, *x]\ne: &z [1]\nf: &l\n- *z\n",
            "a: 1\r\nb:\r\n  - x # note\r\n  - |\r\n    y\r\n\r\n    z\r\nc:\r\n",
            "中文: 😀 x # 注释\nb: [😀, '文']\nb: 2\n");
    private static final List<String> PIECES = Stream.concat(
                    " \n:-#,[]{}'\"&*|>?!%@`\\~.<\t\r\u00a0\u0085\u2028\u3000\ufeff\0"
                            .chars()
                            .mapToObj(Character::toString),
                    Stream.of(
                            "  ", "\n  ", ": ", "- ", " #", "\n\n", "---", "...", "\n---\n", "&x ", "*x", "x", "1",
                            "😀"))
            .toList();

    @Test
    void takesThePlainKindsOfYaml() {
        assertThat(PLAIN).allMatch(PlainReaderTest::readsAlike);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a: b\n  c", "a: !!str 1", "? a\n: b", "a:\t1", "a: 1\n---\nb: 2", "a: [1", "a: b: c"})
    void leavesTheRestToTheLibrary(String text) {
        assertThat(PlainReader.read(text)).isEmpty();
    }

    @Test
    void leavesLongKeysToTheLibrary() {
        assertThat(PlainReader.read("k".repeat(2000) + ": 1")).isEmpty();
    }

    @Test
    void agreesOnMutatedTexts() {
        assertThat(takenOfMutations(PLAIN, Integer.getInteger("sweepscope.mutations", 20_000)))
                .isGreaterThan(3000);
    }

    @Test
    void agreesOnRealFilesAndTheirMutations() throws IOException {
        List<String> texts = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Corpus.path("checkouts"))) {
            for (Path file : files.filter(path -> path.toString().endsWith(".yaml"))
                    .sorted()
                    .toList()) {
                texts.add(Files.readString(file));
            }
        }
        assertThat(texts.stream().filter(PlainReaderTest::readsAlike).count()).isGreaterThan(texts.size() * 95L / 100);
        assertThat(takenOfMutations(
                        texts.stream().filter(text -> text.length() < 5000).toList(), 1000))
                .isGreaterThan(150);
    }

    private static int takenOfMutations(List<String> texts, int rounds) {
        Random random = new Random(1);
        int taken = 0;
        for (int round = 0; round < rounds; round++) {
            StringBuilder text = new StringBuilder(texts.get(random.nextInt(texts.size())));
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                int at = random.nextInt(text.length() + 1);
                int removed = random.nextInt(10) == 0 ? random.nextInt(30) : random.nextInt(2);
                text.replace(at, at + removed, random.nextInt(4) == 0 ? "" : PIECES.get(random.nextInt(PIECES.size())));
            }
            taken += readsAlike(text.toString()) ? 1 : 0;
        }
        return taken;
    }

    /** False where the fast reader gives up. */
    private static boolean readsAlike(String text) {
        Source source = new Source("test.yaml", text);
        Optional<YamlDocument> fast = TreeBuilder.ofPlain(source);
        if (fast.isPresent()) {
            YamlDocument expected = Assertions.assertDoesNotThrow(() -> TreeBuilder.ofAny(source), text);
            // The records compare every value, span and alias, but their maps do not compare the order.
            assertThat(fast.get().equals(expected)).as("The trees of%n%s", text).isTrue();
            assertThat(String.valueOf(fast.get().root().plain()))
                    .isEqualTo(String.valueOf(expected.root().plain()));
        }
        return fast.isPresent();
    }
}
