package org.sweepscope.model.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sweepscope.model.yaml.YamlDocumentTest.parse;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class YamlEditTest {
    private static YamlEdit set(String text, String path, String value) {
        return YamlEdit.set(
                parse(text), YamlPath.parse(path), FlowText.parse(value).plain(), List.of("tp"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "a: 1 # c~|a|2|a: 2 # c~",
                "a: \"1.2\"~|a|v3|a: \"v3\"~",
                "a: 'x'~|a|it's|a: 'it''s'~",
                "a: x~|a|'1.6'|a: \"1.6\"~",
                "a:~b: 1~|a|2|a: 2~b: 1~",
                "a: [ 1,2 ] # c~|a|[1, 4, 8]|a: [ 1,4,8 ] # c~",
                "a: []~|a|[1]|a: [1]~",
                "a: [1]~|a[1]|2|a: [1, 2]~",
                "a:~- 1 # one~- 2 # two~- 4~|a|[0, 1, 4, 8]|a:~- 0~- 1 # one~- 4~- 8~",
                "a:~- 1~b: 2~|a|[]|a:~  []~b: 2~",
                "a: [1, # one~  2,~  4]~|a|[1, 2, 3]|a: [1, # one~  2,~  3]~",
                "a: { tp: 8, ep: 1 }~|a.pp|2|a: { tp: 8, pp: 2, ep: 1 }~",
                "a: {}~|a.b.c|2|a: { b: { c: 2 } }~",
                "- tp: 8 # c~  ep: 1~|[0].pp|2|- tp: 8 # c~  pp: 2~  ep: 1~",
                "a:~  b: 1|a.c|2|a:~  b: 1~  c: 2",
                "a:~  b: 1~|a.c.d|2|a:~  b: 1~  c:~    d: 2~",
                "a:~- b: 1~|a[1]|{b: 2, c: {d: 3}}|a:~- b: 1~- b: 2~  c: { d: 3 }~",
                "a:~- { b: 1 }~|a[1]|{b: 2}|a:~- { b: 1 }~- { b: 2 }~",
                "a: 1~|b|{c: [{d: 1}]}|a: 1~~b:~  c:~  - { d: 1 }~",
                "a: &x 1~b: *x~|b|2|a: &x 1~b: 2~",
                "a: &x {p: 1, q: 2}~b: *x~|b.p|3|a: &x {p: 1, q: 2}~b: { <<: *x, p: 3 }~",
                "a: &x {p: 1}~b:~  <<: *x~|b.p|3|a: &x {p: 1}~b:~  <<: *x~  p: 3~",
                "a: &x {p: 1}~b: {<<: *x}~|b.p|3|a: &x {p: 1}~b: { p: 3,<<: *x}~"
            })
    void setChangesOnlyWhatItMust(String before, String path, String value, String after) {
        for (String newLine : before.contains("~") ? List.of("\n", "\r\n", "\r") : List.of("\n")) {
            YamlEdit edit = set(before.replace("~", newLine), path, value);
            assertThat(edit.document().source().text()).isEqualTo(after.replace("~", newLine));
            assertThat(edit.alsoChanged()).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a: 1~b: 2 # c~c: 3~|b|a: 1~c: 3~",
                "- a: 1~  b: 2~|[0].a|- b: 2~",
                "x: { a: 1, b: 2 }~|x.b|x: { a: 1 }~",
                "a: 1~~b: 2~~c: 3~|b|a: 1~~c: 3~",
                "a: 1~b: 2|b|a: 1",
                "- 1 # one~- 1 # two~|[0]|- 1 # two~",
                "- &x~  a: 1~- b: 2~|[0]|- b: 2~",
                "x: { a: 1, b: 2 }~|x.a|x: { b: 2 }~",
                "x:~  a: 1~|x.a|x:~  {}~",
                "x:~- a: 1~  b: 2~- a: 3~|x[0]|x:~- a: 3~"
            })
    void removeTakesTheFieldWithItsLineOrComma(String before, String path, String after) {
        YamlEdit edit = YamlEdit.remove(parse(before.replace('~', '\n')), YamlPath.parse(path));
        assertThat(edit.document().source().text()).isEqualTo(after.replace('~', '\n'));
    }

    @Test
    void anEditInsideAnAnchorNamesWhatElseItChanges() {
        assertThat(set("a: &x {p: 1}\nb: [*x]\n", "a.p", "2").alsoChanged())
                .map(YamlPath::toString)
                .containsExactly("b[0].p");
    }

    @Test
    void aPathThatLeadsNowhereIsRefused() {
        assertThatThrownBy(() -> set("a: [1]\n", "a[5]", "2"))
                .hasMessageContaining("f.yaml:1:4")
                .hasMessageContaining("a list of 1 item");
        assertThatThrownBy(() -> set("a: 1\n", "a.b", "2")).hasMessageContaining("a single value");
        assertThatThrownBy(() -> YamlPath.parse("a..b")).hasMessageContaining("character 2");
    }

    @Test
    void aCopyKeepsCommentsAndDefinesNoAnchorTwice() {
        YamlDocument document = parse("a:\n  # why\n  rows:\n  - &r { x: &one 1 } # first\n  - *r\nb: 2");

        assertThat(YamlCopy.item(document, YamlPath.parse("a.rows[0]"))
                        .document()
                        .source()
                        .text())
                .isEqualTo("a:\n  # why\n  rows:\n  - &r { x: &one 1 } # first\n  - *r\n  - { x: 1 } # first\nb: 2");
        assertThat(YamlCopy.section(document, "a", "c").document().source().text())
                .endsWith("  - *r\n\nc:\n  # why\n  rows:\n  - { x: 1 } # first\n  - *r\nb: 2");
    }

    @Test
    void jsonKeepsItsSpacingAndOrder() {
        JsonEdit json = new JsonEdit("{\"a\": 1,  \"b\": {\"c\": [1, 2]}}");

        assertThat(json.set(YamlPath.parse("a"), "x\"y")).isEqualTo("{\"a\": \"x\\\"y\",  \"b\": {\"c\": [1, 2]}}");
        assertThat(json.set(YamlPath.parse("b.d.e"), true))
                .isEqualTo("{\"a\": 1,  \"b\": {\"c\": [1, 2], \"d\": {\"e\":true}}}");
        assertThat(json.remove(YamlPath.parse("a"))).isEqualTo("{\"b\": {\"c\": [1, 2]}}");
        assertThat(json.remove(YamlPath.parse("b.c[1]"))).isEqualTo("{\"a\": 1,  \"b\": {\"c\": [1]}}");
        assertThatThrownBy(() -> json.set(YamlPath.parse("a.z"), 1)).hasMessageContaining("no place for a.z");
    }
}
