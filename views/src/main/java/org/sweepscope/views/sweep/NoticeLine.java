package org.sweepscope.views.sweep;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.check.Fix;
import org.sweepscope.model.check.Severity;
import org.sweepscope.model.edit.recipe.FollowUp;
import org.sweepscope.views.shared.Ui;
import org.sweepscope.views.workspace.FindingNodes;

/**
 * A form's refusal, offer and findings, folded into one line with the one button that matters most. The line is always
 * there and of one height, so that an edit moves no field.
 */
final class NoticeLine extends VBox {
    private final SweepViewModel model;
    private final String name;
    private final Consumer<Finding> openFinding;
    private List<Finding> findings = List.of();
    private Optional<FollowUp> offer = Optional.empty();
    private String refusal = "";
    private boolean unfolded;

    /** {@code name} ends the ids of its controls. */
    NoticeLine(SweepViewModel model, String name, Consumer<Finding> openFinding) {
        super(4);
        this.model = model;
        this.name = name;
        this.openFinding = openFinding;
        setId("notices-" + name);
    }

    /** {@code found} has the worst first. */
    void display(List<Finding> found, Optional<FollowUp> offered) {
        // A button that is replaced between press and release loses the click.
        boolean same = !getChildren().isEmpty()
                && !unfolded
                && refusal.isEmpty()
                && offer.equals(offered)
                && gist(found).equals(gist(findings));
        findings = found;
        offer = offered;
        if (!same) {
            refuse("");
        }
    }

    private static List<List<Object>> gist(List<Finding> found) {
        return found.stream()
                .map(finding ->
                        List.<Object>of(finding.severity(), finding.message(), Optional.ofNullable(finding.fix())))
                .toList();
    }

    /** Says why an edit was not made, until the next one. */
    void refuse(String why) {
        refusal = why;
        render();
    }

    private void render() {
        getChildren().setAll(line());
        if (unfolded) {
            if (!refusal.isEmpty()) {
                getChildren().add(Ui.callout(refusal, "error"));
            }
            offer.ifPresent(follow -> getChildren().add(Ui.callout(String.join("\n", follow.steps()), "info")));
            findings.forEach(finding -> getChildren().add(unfolded(finding)));
        }
    }

    private Node line() {
        List<String> texts = new ArrayList<>();
        Optional.of(refusal).filter(why -> !why.isEmpty()).ifPresent(texts::add);
        offer.ifPresent(follow -> texts.add(String.join("; ", follow.steps())));
        findings.forEach(finding -> texts.add(finding.message()));
        if (texts.isEmpty()) {
            return Ui.styled(Ui.row(Ui.label("No findings", "caption")), "notice-line");
        }
        Severity tone = !refusal.isEmpty()
                ? Severity.ERROR
                : offer.isPresent() ? Severity.INFO : findings.get(0).severity();
        Label first = Ui.grow(Ui.label(texts.get(0).replace('\n', ' ')));
        if (refusal.isEmpty() && offer.isPresent()) {
            first.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS); // An offer names the file first, and the values last.
        }
        first.setMinWidth(0);
        first.setMaxWidth(Double.MAX_VALUE);
        first.setOnMouseClicked(event -> toggle());
        Tooltip all = new Tooltip(String.join("\n\n", texts));
        all.setWrapText(true);
        all.setMaxWidth(560);
        first.setTooltip(all);
        HBox line = Ui.styled(Ui.row(FindingNodes.icon(tone), first), "notice-line", "callout", tone.id());
        if (texts.size() > 1) {
            line.getChildren().add(FindingNodes.badges(findings));
        }
        offer.map(this::accept)
                .or(() -> findings.stream()
                        .findFirst()
                        .filter(worst -> refusal.isEmpty())
                        .flatMap(this::fix))
                .ifPresent(line.getChildren()::add);
        line.getChildren()
                .add(Ui.id(
                        "unfold-" + name,
                        Ui.iconButton(
                                unfolded ? "Fold the notices" : "Show all notices",
                                unfolded ? Feather.CHEVRON_UP : Feather.CHEVRON_DOWN,
                                action(this::toggle))));
        return line;
    }

    private Node unfolded(Finding finding) {
        Node callout = FindingNodes.callout(finding, openFinding);
        return fix(finding)
                .<Node>map(button -> Ui.row(Ui.grow(callout), button))
                .orElse(callout);
    }

    private Button accept(FollowUp follow) {
        Runnable accept = action(() -> model.applyFollowUp(follow.row(), this::refuse));
        return Ui.id(
                "follow-up-" + name,
                Ui.button("Add to draft", Feather.CORNER_DOWN_RIGHT, accept, Styles.SMALL, Styles.ACCENT));
    }

    /** A fix does not know which side was edited last, so it stands back while there is an offer. */
    private Optional<Button> fix(Finding finding) {
        Fix fix = finding.fix();
        return fix == null || !fix.automatic() || offer.isPresent()
                ? Optional.empty()
                : Optional.of(Ui.id(
                        "fix-" + name,
                        Ui.button("Fix", Feather.TOOL, action(() -> model.fix(fix, this::refuse)), Styles.SMALL)));
    }

    private void toggle() {
        unfolded = !unfolded;
        render();
    }

    private Runnable action(Runnable action) {
        return () -> {
            requestFocus(); // The button is about to go, and the focus would jump to the top.
            action.run();
        };
    }
}
