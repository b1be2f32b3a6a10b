package org.sweepscope.model.results.detail;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** The lines of a program's output as a terminal shows them: without colour codes, and a progress bar in its last state. */
final class TextLines {
    /** The rest of a longer line is left out. */
    private static final int MAX_LINE = 4 << 20;

    private static final Pattern ESCAPES = Pattern.compile("\u001b\\[[0-9;?]*[A-Za-z]");

    private TextLines() {}

    /** Returns what follows the last line end, which may be a line that is cut off. */
    static String read(InputStream in, Consumer<String> lines) throws IOException {
        Reader text = new InputStreamReader(in, StandardCharsets.UTF_8);
        StringBuilder line = new StringBuilder();
        char[] buffer = new char[1 << 13];
        for (int count = fill(text, buffer); count >= 0; count = fill(text, buffer)) {
            int from = 0;
            for (int at = 0; at <= count; at++) {
                if (at == count || buffer[at] == '\n') {
                    line.append(buffer, from, Math.min(at - from, MAX_LINE - line.length()));
                    from = at + 1;
                    if (at < count) {
                        lines.accept(shown(line.toString()));
                        line.setLength(0);
                    }
                }
            }
        }
        return shown(line.toString());
    }

    private static int fill(Reader text, char[] buffer) throws IOException {
        try {
            return text.read(buffer);
        } catch (EOFException packedFileIsCutOff) {
            return -1;
        }
    }

    /** Without its zero bytes, a log that PowerShell saved as UTF-16 reads as any other. */
    private static String shown(String written) {
        String text = written.replace("\0", "");
        String line = (text.indexOf('\u001b') < 0 ? text : ESCAPES.matcher(text).replaceAll("")).stripTrailing();
        return line.substring(line.lastIndexOf('\r') + 1);
    }
}
