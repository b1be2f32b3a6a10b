package org.sweepscope.model.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sweepscope.model.yaml.FlowText;
import org.sweepscope.model.yaml.YamlNode;

class VariantsTest {
    private static final String BUNDLE = """
            schema: 2
            base:
              name: b
              roles: {agg: {nodes: 1, args: {keep: 1, drop: 1, empty: null, list: [1, 2]}}}
            zip_override_z:
              roles: {agg: {nodes: [2, 3], args: {list: [[7]]}}}
            override_b: {roles: {agg: {args: {drop: null, list: [3]}}}}
            override_a: {name: own, roles: {}}
            """;

    private static List<Recipe> select(String selector) {
        ParsedFile file = ParsedFile.parse("r.yaml", BUNDLE.getBytes(UTF_8));
        return new Variants(file).select(selector, file.source().start());
    }

    @Test
    void noSelectorGivesOverridesThenZipsAndNeverBase() {
        assertThat(select("")).map(recipe -> recipe.at("name").text()).containsExactly("own", "b_b", "b_z_0", "b_z_1");
        assertThat(select("zip_*")).map(Recipe::variant).containsExactly("zip_override_z[0]", "zip_override_z[1]");
        assertThat(select("base")).singleElement().extracting(Recipe::schema).isEqualTo(2);
    }

    @Test
    void anOverrideRemovesWithNullAndReplacesLists() {
        YamlNode args = select("override_b").get(0).roles().get(0).args();
        assertThat(FlowText.of(args.plain())).isEqualTo("{ keep: 1, empty: null, list: [3] }");
        assertThat(args.get("keep").span().line()).isEqualTo(4);
        assertThat(args.get("list").span().line()).isEqualTo(7);
    }

    @Test
    void aZipVariantTakesItsItemAndLosesNulls() {
        RecipeRole role = select("zip_override_z[1]").get(0).roles().get(0);
        assertThat(role.nodes().span().text()).isEqualTo("3");
        assertThat(FlowText.of(role.args().plain())).isEqualTo("{ keep: 1, drop: 1, list: [7] }");
    }
}
