package org.sweepscope.views.editor;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.edit.TypedText;
import org.sweepscope.model.edit.text.PlainText;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.views.workspace.WorkspaceViewModel;

/** One file's text on its way into the draft. It follows the draft only once the draft has all that was typed. */
final class TextBuffer {
    private final WorkspaceViewModel workspace;
    private final Path folder;
    private PlainText text;
    private Source sent;
    private Source landed;

    TextBuffer(WorkspaceViewModel workspace, Path folder, Source source) {
        this.workspace = workspace;
        this.folder = folder;
        text = new PlainText(source);
        sent = source;
        landed = source;
    }

    PlainText text() {
        return text;
    }

    String file() {
        return landed.file();
    }

    boolean inStep() {
        return text.source().equals(landed);
    }

    void type(PlainText.Splice splice) {
        text = text.with(splice);
    }

    /** Makes what was typed since the last call one step of undo. Text that is refused stays, and goes with the next call. */
    void send(Runnable done, Consumer<String> refused) {
        Source before = sent;
        Source typed = text.source();
        if (typed.equals(before)) {
            return;
        }
        sent = typed;
        workspace.edit(
                editor -> {
                    if (!editor.folder().equals(folder)) {
                        throw new SweepscopeException("Another workspace is open now.");
                    }
                    return TypedText.put(editor, before, typed);
                },
                () -> {
                    landed = typed;
                    done.run();
                },
                refused);
        workspace.whenSettled(() -> sent = landed);
    }

    /** Takes the draft's text, and gives the change that the shown text needs for that. */
    Optional<PlainText.Splice> follow(Source drafted) {
        if (!inStep() || drafted.equals(landed)) {
            return Optional.empty();
        }
        PlainText old = text;
        text = new PlainText(drafted);
        sent = drafted;
        landed = drafted;
        return old.text().equals(text.text()) ? Optional.empty() : Optional.of(old.spliceTo(text));
    }
}
