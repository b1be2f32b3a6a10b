package org.sweepscope.views.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sweepscope.model.runner.cluster.ProfileSetting.HOST;
import static org.sweepscope.model.runner.cluster.ProfileSetting.PARTITION;
import static org.sweepscope.model.runner.cluster.ProfileSetting.SETUP;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.sweepscope.model.bind.Preflight;
import org.sweepscope.model.runner.cluster.ProfileForm;
import org.sweepscope.model.runner.slurm.SlurmProfiles;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.shared.ScriptedDialogs;

class ClusterViewModelTest {
    private final ScriptedDialogs dialogs = new ScriptedDialogs();
    private final List<String> saved = new ArrayList<>();
    private Context context;
    private SlurmProfiles profiles;

    @BeforeEach
    void openHome(@TempDir Path folder) {
        context = dialogs.immediate(folder);
        profiles = new SlurmProfiles(context.settings().home());
    }

    @Test
    void aProfileIsSavedOnceItHasNoMistakeAndOpensAgain() {
        ClusterViewModel model = open(null);
        model.text(HOST).set("me@login 1");
        model.save();
        assertThat(model.problem(HOST).getValue()).contains("me@login1");
        assertThat(saved).isEmpty();

        model.text(HOST).set("me@login1");
        model.save();
        assertThat(saved).containsExactly("default");
        assertThat(model.open.get()).isFalse();
        assertThat(open("default").text(HOST).get()).isEqualTo("me@login1");
    }

    @Test
    void aSecondProfileNeedsANameOfItsOwn() {
        profiles.create("west");
        ClusterViewModel model = open(null);
        model.save();
        assertThat(model.nameProblem.get()).contains("Give the profile a name");
        model.name.set("west");
        model.save();
        assertThat(model.nameProblem.get()).contains("already a profile west");
        model.name.set("east ");
        model.save();
        assertThat(saved).containsExactly("east");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theTestTakesTheUnsavedValuesAndSaysWhenTheyHaveChanged() {
        ClusterViewModel model = open(null);
        model.text(SETUP).set("sinfo() { echo 'batch*'; }");
        model.text(PARTITION).set("gpu");
        model.test();
        assertThat(model.tested.get().items())
                .contains(new Preflight.Item(
                        Preflight.Status.MISSING,
                        "Partition",
                        "Slurm does not know gpu. The cluster has batch.",
                        List.of()));
        assertThat(model.stale.get() || model.testing.get()).isFalse();
        assertThat(profiles.folder()).doesNotExist();

        model.text(PARTITION).set("batch");
        assertThat(model.stale.get()).isTrue();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aTestThatIsStoppedFindsNothing() {
        ClusterViewModel model = open(null);
        model.text(SETUP).set("sleep 60");
        model.testing.subscribe(testing -> model.stopTest());
        model.test();
        assertThat(model.tested.get().items()).isEmpty();
        assertThat(context.tasks().notice().get()).contains("was cancelled");
    }

    @Test
    void changesAreDiscardedOnlyAfterAYes() {
        dialogs.agree = false;
        ClusterViewModel model = open(null);
        model.text(HOST).set("login1");
        model.cancel();
        assertThat(model.open.get()).isTrue();
        model.text(HOST).set("");
        model.cancel();
        assertThat(model.open.get()).isFalse();
        assertThat(dialogs.questions).hasSize(1);
    }

    private ClusterViewModel open(String name) {
        return new ClusterViewModel(context, Map.of(), ProfileForm.open(profiles, name), saved::add);
    }
}
