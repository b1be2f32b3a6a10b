package org.sweepscope.views.cluster;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.sweepscope.model.bind.Preflight;
import org.sweepscope.model.core.Progress;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.runner.cluster.ProfileForm;
import org.sweepscope.model.runner.cluster.ProfileSetting;
import org.sweepscope.model.runner.slurm.ConnectionCheck;
import org.sweepscope.views.shared.Context;

/** The texts of one runner profile, their mistakes, and what the last test of them found. */
final class ClusterViewModel {
    final StringProperty name = new SimpleStringProperty("");
    final StringProperty nameProblem = new SimpleStringProperty("");
    final ObjectProperty<Map<ProfileSetting, String>> problems = new SimpleObjectProperty<>(Map.of());
    /** {@link Preflight#NONE} until a test has ended. */
    final ObjectProperty<Preflight> tested = new SimpleObjectProperty<>(Preflight.NONE);
    /** Whether the texts have changed since that test. */
    final BooleanProperty stale = new SimpleBooleanProperty();

    final BooleanProperty testing = new SimpleBooleanProperty();
    final BooleanProperty saving = new SimpleBooleanProperty();
    final BooleanProperty open = new SimpleBooleanProperty(true);

    private final Context context;
    private final Map<String, String> environment;
    private final ProfileForm form;
    private final Consumer<String> saved;
    private final Map<ProfileSetting, StringProperty> texts = new EnumMap<>(ProfileSetting.class);
    private Map<ProfileSetting, String> testedTexts = Map.of();
    private volatile boolean stopping;

    ClusterViewModel(Context context, Map<String, String> environment, ProfileForm form, Consumer<String> saved) {
        this.context = context;
        this.environment = environment;
        this.form = form;
        this.saved = saved;
        name.set(form.name());
        name.addListener((property, before, now) -> nameProblem.set(""));
        form.opened().forEach((setting, text) -> texts.put(setting, new SimpleStringProperty(text)));
        texts.values().forEach(text -> text.addListener((property, before, now) -> review()));
        review();
    }

    boolean isNew() {
        return form.isNew();
    }

    StringProperty text(ProfileSetting setting) {
        return Objects.requireNonNull(texts.get(setting));
    }

    ObservableValue<String> problem(ProfileSetting setting) {
        return problems.map(all -> all.getOrDefault(setting, ""));
    }

    void test() {
        if (testing.get() || !problems.get().isEmpty()) {
            return;
        }
        Map<ProfileSetting, String> typed = typed();
        stopping = false;
        tested.set(Preflight.NONE);
        testing.set(true);
        context.tasks()
                .run(
                        "Testing the connection",
                        progress -> ConnectionCheck.of(form.profile(typed), environment, stoppable(progress)),
                        found -> {
                            testedTexts = typed;
                            tested.set(found);
                        },
                        () -> {
                            testing.set(false);
                            review();
                        });
    }

    void stopTest() {
        stopping = true;
    }

    /** A profile whose test failed can be saved, since the cluster may only be out of reach for now. */
    void save() {
        if (saving.get() || !problems.get().isEmpty() || !nameIsFree()) {
            return;
        }
        String newName = name.get();
        Map<ProfileSetting, String> typed = typed();
        saving.set(true);
        context.tasks()
                .run(
                        "Saving the profile",
                        progress -> form.save(newName, typed),
                        written -> {
                            close();
                            context.tasks().tell("Saved the runner profile " + written + ".");
                            saved.accept(written);
                        },
                        () -> saving.set(false));
    }

    void cancel() {
        if (typed().equals(form.opened())
                || context.dialogs().confirm("Discard the changes?", "The profile has not been saved.", "Discard")) {
            close();
        }
    }

    private void close() {
        stopTest();
        open.set(false);
    }

    private boolean nameIsFree() {
        if (name.get().isBlank()) {
            nameProblem.set("Give the profile a name.");
        } else if (form.isNew()) {
            try {
                form.profiles().requireFree(name.get().strip());
            } catch (SweepscopeException e) {
                nameProblem.set(e.getMessage());
            }
        }
        return nameProblem.get().isEmpty();
    }

    private void review() {
        Map<ProfileSetting, String> typed = typed();
        problems.set(form.problems(typed));
        stale.set(!tested.get().items().isEmpty() && !typed.equals(testedTexts));
    }

    private Map<ProfileSetting, String> typed() {
        Map<ProfileSetting, String> typed = new EnumMap<>(ProfileSetting.class);
        texts.forEach((setting, text) -> typed.put(setting, text.get()));
        return typed;
    }

    /** The form lies over the status bar and its cancel button, so it has a way to stop of its own. */
    private Progress stoppable(Progress progress) {
        return new Progress() {
            @Override
            public void report(double done, String text) {
                progress.report(done, text);
            }

            @Override
            public boolean cancelled() {
                return stopping || progress.cancelled();
            }
        };
    }
}
