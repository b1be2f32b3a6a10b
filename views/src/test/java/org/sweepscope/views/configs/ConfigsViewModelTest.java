package org.sweepscope.views.configs;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.link.Demo;
import org.sweepscope.model.scripts.ScriptedFixture;
import org.sweepscope.views.code.Listing;
import org.sweepscope.views.workspace.OpenWorkspace;

class ConfigsViewModelTest {
    @TempDir
    Path temp;

    private final Fixture files = Fixture.current("vllm");

    private static String text(Listing listing) {
        return listing.lines().stream().map(Listing.Line::text).collect(Collectors.joining("\n"));
    }

    @Test
    void theRowItsFindingsAndItsJobsFollowTheDraft() {
        OpenWorkspace open = new OpenWorkspace(files, temp);
        ConfigsViewModel model = new ConfigsViewModel(open.linkedTo());
        assertThat(model.jobs).isEmpty();
        model.showJobs.set(true);
        assertThat(model.jobs).hasSize(2);

        open.set(Fixture.ROW + ".conc-list", "[1, 2, 4]");
        assertThat(model.jobs).hasSize(3);
        open.set(Fixture.ROW + ".decode.num-worker", "3");
        assertThat(text(model.master.get())).contains("num-worker: 3");
        assertThat(model.comparison.get())
                .filteredOn(line -> line.finding(model.findings.get()).isPresent())
                .map(line -> line.declared().value() + " against " + line.runs().value())
                .contains("3 against 2");
    }

    @Test
    void aRecipeThatDoesNotParseIsShownWhereItBreaks() {
        ConfigsViewModel model =
                new ConfigsViewModel(new OpenWorkspace(files.file(Fixture.RECIPE, "roles: [oops\n"), temp).linkedTo());
        assertThat(model.comparison.get()).isEmpty();
        assertThat(text(model.recipe.get())).contains("roles: [oops");
    }

    @Test
    void aScriptIsShownWhereTheRecipeWouldBe() {
        Fixture scripted = ScriptedFixture.launchedBy(ScriptedFixture.SUFFIXED)
                .file(ScriptedFixture.FOLDER + "demo_fp8_b200.sh", "vllm serve demo\n");
        OpenWorkspace open = new OpenWorkspace(scripted, temp);
        ConfigsViewModel model = new ConfigsViewModel(open.linkedTo());
        assertThat(text(model.recipe.get())).contains("vllm serve demo");
        assertThat(model.scripts).map(RowScripts::name).containsExactly("demo_fp8_b200.sh", "launch_b200-lab.sh");

        open.set("precision", "fp4");
        assertThat(model.linkText.get()).contains("its script is missing");
        assertThat(text(model.recipe.get())).contains("srun");
    }

    @Test
    void anotherEntrysRecipeCanBeCompared() {
        files.file(Fixture.RECIPES + "demo/s.yaml", files.text(Fixture.RECIPE).replace("name: demo", "name: other"));
        ConfigsViewModel model = new ConfigsViewModel(
                new OpenWorkspace(Demo.withTwin(files, "twin", "r.yaml", "s.yaml"), temp).linkedTo());
        assertThat(model.comparable()).hasSize(1);
        model.compareWith(model.comparable().get(0));
        assertThat(text(model.recipe.get())).contains("name: demo", "name: other");
    }
}
