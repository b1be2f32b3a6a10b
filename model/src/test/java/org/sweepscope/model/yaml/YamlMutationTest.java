package org.sweepscope.model.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Damaged text is read or refused with its place, and can be edited or refuses the edit. It never crashes either. */
class YamlMutationTest {
    private static final String SEED = """
            # 中文 😀
            base: &base
              name: "a \\"b\\" \\u00e9"
              list: [1, 0x1F, 1_000, 4:00:00, .5, ~, {k: v}]
              json: '{"a": [1, {"b": "it''s"}]}'
              text: |
                two
                lines
              folded: >-
                more
              empty:
            rows:
            - &row
              tp: !!int 8 # why
              settings:
              - A=1
            - <<: [*base, *row]
              ? key
              : 2026-01-01
            - *row
            """;
    private static final List<String> PIECES = List.of(
            "\n",
            "\r",
            "\r\n",
            "\t",
            " ",
            "  ",
            ":",
            ": ",
            "- ",
            "? ",
            ",",
            "[",
            "]",
            "{",
            "}",
            "#",
            " #",
            "&a ",
            "&",
            "*row",
            "*",
            "<<: ",
            "!",
            "!!float ",
            "!!set ",
            "|",
            ">+9",
            "'",
            "\"",
            "\\",
            "\\x",
            "\\UFFFFFFFF",
            "%YAML 9.9\n",
            "%",
            "---\n",
            "...\n",
            "\uFEFF",
            "\u0085",
            "\u2028",
            "\u00A0",
            "\0",
            "😀",
            "0b_",
            "1e999",
            "9".repeat(30),
            "=");

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void damageGivesATreeOrAClearError(int seed) {
        Random random = new Random(seed);
        int read = 0;
        for (int round = 0; round < Integer.getInteger("sweepscope.mutations", 1000); round++) {
            byte[] bytes = damaged(random);
            try {
                YamlDocument document = YamlDocument.parse(Source.decode("f.yaml", bytes));
                assertThat(document.source().bytes()).isEqualTo(bytes);
                BlockText.of(document.root());
                read++;
                edit(document, random);
            } catch (YamlException refused) {
                assertThat(refused.getMessage()).matches("(?s)f\\.yaml:\\d+:\\d+: .+");
            } catch (RuntimeException crash) {
                throw new AssertionError(FlowText.doubleQuoted(new String(bytes, StandardCharsets.UTF_8)), crash);
            }
        }
        assertThat(read).as("enough of the texts are still YAML").isGreaterThan(100);
    }

    private static byte[] damaged(Random random) {
        StringBuilder text = new StringBuilder(SEED);
        for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
            int at = random.nextInt(text.length() + 1);
            int end = Math.min(text.length(), at + (random.nextBoolean() ? 0 : random.nextInt(12)));
            text.replace(
                    at,
                    random.nextInt(30) == 0 ? text.length() : end,
                    random.nextInt(4) == 0 ? "" : PIECES.get(random.nextInt(PIECES.size())));
        }
        byte[] bytes = text.toString().getBytes(StandardCharsets.UTF_8);
        if (bytes.length > 0 && random.nextInt(10) == 0) {
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
        }
        return bytes;
    }

    private static void edit(YamlDocument document, Random random) {
        YamlPath path = YamlPath.ROOT;
        for (List<Object> steps = YamlPath.stepsFrom(document.root());
                !steps.isEmpty();
                steps = YamlPath.stepsFrom(path.find(document.root()))) {
            path = path.resolve(new YamlPath(List.of(steps.get(random.nextInt(steps.size())))));
            switch (random.nextInt(3)) {
                case 0 ->
                    assertThat(path.find(YamlEdit.set(document, path, "new", List.of())
                                            .document()
                                            .root())
                                    .text())
                            .isEqualTo("new");
                case 1 -> YamlEdit.remove(document, path);
                default -> copy(document, path);
            }
        }
    }

    private static void copy(YamlDocument document, YamlPath path) {
        if (path.last() instanceof Integer) {
            YamlCopy.item(document, path);
        } else if (path.steps().size() == 1) {
            YamlCopy.section(document, path.last().toString(), "copy");
        }
    }
}
