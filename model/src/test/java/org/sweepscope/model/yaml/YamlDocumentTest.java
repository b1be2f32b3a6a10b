package org.sweepscope.model.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.sweepscope.model.Corpus;

class YamlDocumentTest {
    static YamlDocument parse(String text) {
        return YamlDocument.parse(new Source("f.yaml", text));
    }

    static Stream<Arguments> scalars() {
        return Stream.of(
                Arguments.of("1.10", 1.1),
                Arguments.of("on", true),
                Arguments.of("no", false),
                Arguments.of("y", "y"),
                Arguments.of("~", null),
                Arguments.of("", null),
                Arguments.of("None", "None"),
                Arguments.of("1e5", "1e5"),
                Arguments.of("1.0e5", "1.0e5"),
                Arguments.of("1.0e+5", 1e5),
                Arguments.of("04:00:00", "04:00:00"),
                Arguments.of("4:00:00", 14400L),
                Arguments.of("010", 8L),
                Arguments.of("089", "089"),
                Arguments.of("0x1F", 31L),
                Arguments.of("-1_471_356", -1471356L),
                Arguments.of("0.3.14", "0.3.14"),
                Arguments.of("-.5", "-.5"),
                Arguments.of("'8'", "8"),
                Arguments.of("!!str 8", "8"),
                Arguments.of("[mlx5_0:1]", List.of("mlx5_0:1")),
                Arguments.of("2026-01-01", new YamlScalar.Timestamp("2026-01-01")));
    }

    @ParameterizedTest
    @MethodSource("scalars")
    void scalarsHavePyYamlsTypes(String text, Object expected) {
        assertThat(parse("a: " + text).root().get("a").plain()).isEqualTo(expected);
    }

    @Test
    void mergedValuesKeepTheirPlaceAndYieldToOwnKeys() {
        YamlNode root = parse("a: &a {x: 1, y: 1}\nb: &b {x: 2, z: 2}\nc:\n  y: 3\n  <<: [*a, *b]\n")
                .root();
        assertThat(root.get("c").plain()).isEqualTo(Map.of("x", 1L, "y", 3L, "z", 2L));
        assertThat(root.at("c", "z").span()).hasToString("f.yaml:2:17");
    }

    @Test
    void placesSurviveBomWideCharactersAndCrLf() {
        YamlNode root =
                parse("\uFEFFa: 1\r\n# 😀😀\r\nb: [中文😀, &n 7]\r\nc: *n\r\n").root();
        assertThat(root.get("a").span()).hasToString("f.yaml:1:4");
        assertThat(root.get("c").span().text()).isEqualTo("7");
        assertThat(root.get("c").span()).hasToString("f.yaml:3:13");
        assertThat(root.get("c").written()).hasToString("f.yaml:4:4");
    }

    @Test
    void wideCharactersMayFallOnAnyBufferBoundary() {
        assertThat(parse("#" + "😀".repeat(3000) + "\n# " + "😀".repeat(3000) + "\na: 1")
                        .root()
                        .get("a")
                        .span()
                        .text())
                .isEqualTo("1");
    }

    @Test
    void aBlockEndsAtItsLastValue() {
        assertThat(parse("a: &x\n  b: |\n    t\n\n# note\nc: 1\n")
                        .root()
                        .get("a")
                        .span()
                        .text())
                .isEqualTo("b: |\n    t");
    }

    @Test
    void aRepeatedKeyKeepsTheLastValueAndIsRecorded() {
        YamlDocument document = parse("a: 1\nb: 2\na: 3\n");
        assertThat(document.root().get("a").plain()).isEqualTo(3L);
        assertThat(document.repeatedKeys())
                .singleElement()
                .satisfies(key -> assertThat(key.lost().key().span().line()).isEqualTo(1));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a: 1\\n b: 2|f.yaml:2:3",
                "a: [1\\nb: 2|f.yaml:2:2",
                "a: *x|no complete anchor",
                "a: &x [*x]|no complete anchor",
                "a: 1\\n---\\nb: 2|second document",
                "a: !foo 1|tag !foo",
                "a: {<<: 1}|needs a mapping",
                "a: 1\\n<<<<<<< HEAD\\nb: 1\\n=======\\nb: 2\\n>>>>>>> x\\n|f.yaml:2:1: A merge conflict"
            })
    void brokenTextNamesPlaceAndCause(String text, String expected) {
        assertThatThrownBy(() -> parse(text.replace("\\n", "\n")))
                .isInstanceOf(YamlException.class)
                .hasMessageContaining(expected);
    }

    @Test
    void limitsAreNamed() {
        StringBuilder bomb = new StringBuilder("a0: &a0 [1, 1]\n");
        for (int i = 1; i < 40; i++) {
            bomb.append("a%d: &a%d [*a%d, *a%d]\n".formatted(i, i, i - 1, i - 1));
        }
        assertThatThrownBy(() -> parse(bomb.toString())).hasMessageContaining("5 million");
        assertThatThrownBy(() -> parse("[".repeat(300) + "]".repeat(300))).hasMessageContaining("200 levels");
    }

    @Test
    void bytesComeBackInTheirEncoding() {
        byte[] utf16 = "\uFEFFa: 中".getBytes(StandardCharsets.UTF_16LE);
        Source source = Source.decode("f.yaml", utf16);
        assertThat(YamlDocument.parse(source).root().get("a").text()).isEqualTo("中");
        assertThat(source.bytes()).isEqualTo(utf16);
        assertThatThrownBy(() -> Source.decode("f.yaml", "a: 1\nb: é".getBytes(StandardCharsets.ISO_8859_1)))
                .hasMessageContaining("f.yaml:2:4")
                .hasMessageContaining("UTF-8");
    }

    @Test
    void utf32IsRefusedAsPyYamlRefusesIt() {
        assertThatThrownBy(() -> Source.decode("f.yaml", "\uFEFFa: 1".getBytes(Charset.forName("UTF-32LE"))))
                .hasMessageContaining("f.yaml:1:1")
                .hasMessageContaining("Save the file as UTF-8");
    }

    @Test
    void everyRealFileReadsBackFromItsBlockText() throws IOException {
        try (Stream<Path> files = Files.walk(Corpus.path("checkouts"))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".yaml")).toList()) {
                YamlNode root = parse(Files.readString(file)).root();
                assertThat(parse(BlockText.of(root)).root().plain())
                        .as("%s", file)
                        .isEqualTo(root.plain());
            }
        }
    }

    @Test
    void pastedCharactersAreNamed() {
        assertThatThrownBy(() -> parse("a:\n  b:\u00A0x\n  c: 1\n")).hasMessageContaining("Line 2 has U+00A0");
        assertThatThrownBy(() -> parse("```yaml\na: 1\n```\n")).hasMessageContaining("Markdown fence");
    }

    @Test
    void aWideCharacterMayLieAcrossTheParsersBuffer() {
        for (String lead : List.of("", "x")) {
            String value = lead + "😀".repeat(3000);
            assertThat(parse("a: " + value + "\nb: 1\n").root().get("a").span().text())
                    .isEqualTo(value);
        }
    }
}
