package org.sweepscope.views.workspace;

import java.nio.file.Path;
import java.util.List;
import javafx.beans.property.SimpleObjectProperty;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.analysis.TestPoint;
import org.sweepscope.model.edit.Entries;
import org.sweepscope.model.results.Point;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.yaml.YamlPath;
import org.sweepscope.views.link.LinkedResults;
import org.sweepscope.views.shared.ScriptedDialogs;

/** A fixture, open in a view model that does all its work on the calling thread. */
public final class OpenWorkspace {
    public final ScriptedDialogs dialogs = new ScriptedDialogs();
    public final WorkspaceViewModel model;

    /** The files go to {@code checkout} under {@code temp}. */
    public OpenWorkspace(Fixture files, Path temp) {
        model = new WorkspaceViewModel(dialogs.immediate(temp.resolve("home")));
        model.open(files.write(temp.resolve("checkout")), () -> {});
    }

    public LinkedResults linkedTo(Point... points) {
        return new LinkedResults(model, new SimpleObjectProperty<>(TestPoint.source(List.of(points))));
    }

    public WorkspaceViewModel.State state() {
        return model.state().getValue();
    }

    public Row row() {
        return model.row().getValue();
    }

    /** With the draft applied. */
    public String text(String file) {
        return state().workspace().file(file).orElseThrow().source().text();
    }

    public String notice() {
        return model.context().tasks().notice().get();
    }

    public void set(String field, String value) {
        model.edit(editor -> Entries.set(editor, Fixture.KEY, YamlPath.parse(field), value), dialogs.errors::add);
    }
}
