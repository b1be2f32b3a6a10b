package org.sweepscope.views.shared;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.Stream;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.Settings;
import org.sweepscope.model.results.tables.TableMapping;

/** Answers dialogs from a script, and records errors. */
public final class ScriptedDialogs implements Dialogs {
    public final Queue<Path> paths = new ConcurrentLinkedQueue<>();
    public final List<String> errors = new CopyOnWriteArrayList<>();
    public final List<String> questions = new CopyOnWriteArrayList<>();
    public final List<LabelForm> forms = new CopyOnWriteArrayList<>();
    public final Queue<LabelForm.Answer> answers = new ConcurrentLinkedQueue<>();
    public volatile Function<MappingForm, Optional<TableMapping>> mapper = form -> Optional.empty();
    public volatile boolean agree = true;

    /** A context that does all work at once on the calling thread, for tests of view models. */
    public Context immediate(Path home) {
        Settings settings = new Settings(new Home(home).settings(), Runnable::run);
        return new Context(new Tasks(Runnable::run, Runnable::run, this), this, settings, new Theme(settings));
    }

    @Override
    public List<Path> chooseFiles(String title, String kind, List<String> patterns) {
        return Stream.ofNullable(paths.poll()).toList();
    }

    @Override
    public Optional<Path> chooseFolder(String title) {
        return Optional.ofNullable(paths.poll());
    }

    @Override
    public Optional<Path> chooseTarget(String title, String suggestedName) {
        return Optional.ofNullable(paths.poll());
    }

    @Override
    public Optional<TableMapping> askMapping(MappingForm form) {
        return mapper.apply(form);
    }

    @Override
    public Optional<LabelForm.Answer> askLabels(LabelForm form) {
        forms.add(form);
        return Optional.ofNullable(answers.poll());
    }

    @Override
    public boolean confirm(String question, String consequence, String action) {
        questions.add(question);
        return agree;
    }

    @Override
    public void error(String title, String message) {
        errors.add(title + ": " + message);
    }
}
