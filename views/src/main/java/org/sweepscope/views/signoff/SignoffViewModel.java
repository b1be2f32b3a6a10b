package org.sweepscope.views.signoff;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.results.fetch.Endpoints;
import org.sweepscope.model.review.Change;
import org.sweepscope.model.signoff.PullChecks;
import org.sweepscope.model.signoff.Signoff;
import org.sweepscope.model.signoff.SignoffInput;
import org.sweepscope.views.link.LinkedResults;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.workspace.WorkspaceViewModel;

/** The sign-off of the change under review. It is worked out only while it is shown, and GitHub is asked only on request. */
public final class SignoffViewModel {
    private static final PullChecks UNASKED =
            PullChecks.unasked("This needs GitHub: open the pull request, and choose Ask GitHub.");

    private record Question(PullChecks github, String run) {}

    final Context context;
    final BooleanProperty shown = new SimpleBooleanProperty();

    /** The id of the run that measured the change, or empty. */
    final StringProperty run = new SimpleStringProperty("");

    final ObservableValue<Boolean> hasBase;
    final ObservableValue<Boolean> hasPullRequest;
    final ObservableValue<@Nullable Signoff> signoff;

    private final WorkspaceViewModel workspace;
    private final Map<String, String> environment;
    private final ObjectProperty<PullChecks> github = new SimpleObjectProperty<>(UNASKED);

    /** Equal while GitHub's answers are about what is under review. */
    private final ObservableValue<List<Object>> subject;

    public SignoffViewModel(LinkedResults linked, Map<String, String> environment) {
        this.environment = environment;
        workspace = linked.workspace();
        context = workspace.context();
        hasBase = workspace.state().map(state -> state.change() != null).orElse(false);
        hasPullRequest = workspace
                .state()
                .map(state -> state.baseline().pullRequest() != null)
                .orElse(false);
        subject = workspace
                .state()
                .map(state -> List.of(
                        state.editor().folder(),
                        String.valueOf(state.baseline().pullRequest()),
                        state.change() == null ? "" : state.change().base().commit()));
        subject.subscribe((before, now) -> {
            github.set(UNASKED);
            run.set("");
        });
        ObservableValue<@Nullable Question> question = Bindings.createObjectBinding(
                () -> shown.get() ? new Question(github.get(), run.get().strip()) : null, shown, github, run);
        signoff = linked.derive("Going through the sign-off checks", question, SignoffViewModel::answer);
    }

    private static Optional<Signoff> answer(LinkedResults.Joined joined, Question question) {
        WorkspaceViewModel.State state = joined.state();
        return Optional.ofNullable(state.change())
                .map(change -> new SignoffInput(
                        state.report(),
                        change,
                        joined.points(),
                        state.baseline().pullRequest(),
                        question.run().isEmpty() ? null : question.run()))
                .map(input -> Signoff.of(input, question.github()));
    }

    void askGitHub() {
        WorkspaceViewModel.State state = workspace.state().getValue();
        Change change = state == null ? null : state.change();
        Integer number = state == null ? null : state.baseline().pullRequest();
        if (change == null || number == null) {
            return;
        }
        List<Object> asked = subject.getValue();
        context.tasks()
                .run(
                        "Asking GitHub about pull request " + number,
                        progress -> PullChecks.ask(
                                Endpoints.of(context.settings(), environment, Map.of()),
                                environment,
                                number,
                                change.base().workspace(),
                                null,
                                progress),
                        answers -> {
                            if (asked.equals(subject.getValue())) {
                                github.set(answers);
                            }
                        });
    }
}
