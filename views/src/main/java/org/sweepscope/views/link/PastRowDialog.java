package org.sweepscope.views.link;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.history.MeasuringRow;
import org.sweepscope.model.workspace.Recipe;
import org.sweepscope.model.workspace.RecipeLink;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.views.code.CodePane;
import org.sweepscope.views.code.Listing;
import org.sweepscope.views.shared.Ui;
import org.sweepscope.views.workspace.RowText;

/** A point's row beside its recipe, as they were when it was measured, laid over the window. */
@Internal
public final class PastRowDialog {
    private PastRowDialog() {}

    /** The root of the owner's scene must be a {@link StackPane}. */
    public static void show(Node owner, PointOrigin found, MeasuringRow then) {
        Pane root = (Pane) owner.getScene().getRoot();
        StackPane overlay = Ui.id("past-row", Ui.styled(new StackPane(), "picker", "wide"));
        Button close = Ui.id("past-row-close", Ui.button("Close", Feather.X, () -> {
            root.getChildren().remove(overlay);
            owner.requestFocus();
        }));
        overlay.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                close.fire();
                event.consume();
            }
        });
        Node title = new VBox(
                2,
                Ui.label(then.row().entry().key() + ", as it was when the point was measured", "screen-title"),
                Ui.paragraph(RowText.title(then.row()) + ". " + found.origin().reason(), "caption"));
        VBox card = Ui.styled(new VBox(Ui.row(Ui.grow(title), certainty(found), close)), "card");
        then.findings().forEach(finding -> card.getChildren().add(Ui.callout(finding.message(), "error")));
        CodePane master = Ui.id("past-master", new CodePane());
        master.show(Listing.of(then.row().entry().span(), then.row().node().written(), then.findings()));
        card.getChildren().add(Ui.grow(new SplitPane(master, Ui.id("past-recipe", recipe(then)))));
        overlay.getChildren().add(card);
        root.getChildren().add(overlay);
        close.requestFocus();
    }

    /** The commit, and how certain it is that it measured the point. */
    public static Node certainty(PointOrigin found) {
        return Ui.rigid(Ui.row(
                Ui.label(found.commit(), "mono"),
                switch (found.origin().certainty()) {
                    case EXACT -> Ui.badge("Exact", "ok");
                    case LIKELY -> Ui.badge("Likely", "info");
                    case NONE -> Ui.badge("Unknown", "neutral");
                }));
    }

    private static CodePane recipe(MeasuringRow then) {
        if (!(then.recipe() instanceof RecipeLink.Resolved resolved)) {
            CodePane pane = new CodePane();
            Source script = then.script();
            pane.show(
                    script == null
                            ? Listing.note("No recipe", then.recipe().describe())
                            : Listing.of(script.span(0, script.text().length()), script.start(), List.of()));
            return pane;
        }
        ComboBox<Recipe> variants = new ComboBox<>();
        variants.getItems().setAll(resolved.variants());
        variants.setConverter(Ui.names(Recipe::variant));
        variants.getSelectionModel().selectFirst();
        return (resolved.variants().size() > 1 ? new CodePane(variants) : new CodePane())
                .showing(variants.valueProperty()
                        .map(recipe -> Listing.resolved(
                                recipe, resolved.file().root().get("base").span(), then.findings())));
    }
}
