package org.sweepscope.model.edit;

import org.sweepscope.model.core.Internal;
import org.sweepscope.model.yaml.Source;

/** Puts what was typed in a text editor into a draft that may have moved on meanwhile. */
@Internal
public final class TypedText {
    private TypedText() {}

    /** Takes a file from {@code before} to {@code typed}. Lines that others changed stay, unless they were typed in too. */
    public static Editor put(Editor editor, Source before, Source typed) {
        if (editor.workspace().file(typed.file()).isEmpty()) {
            return editor.create(typed);
        }
        String now = editor.source(typed.file()).text();
        return editor.rewrite(
                now.equals(before.text())
                        ? typed
                        : typed.withText(DraftMerge.lines(before.text(), typed.text(), now, true)
                                .orElse(typed.text())));
    }
}
