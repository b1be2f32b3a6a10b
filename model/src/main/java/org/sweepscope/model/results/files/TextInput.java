package org.sweepscope.model.results.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Map;

/** Decodes a result file: UTF-8, or UTF-16 as spreadsheets and a redirection in PowerShell write it. */
final class TextInput {
    /** Files that people take for results, by their first bytes. */
    private static final Map<String, String> NO_TEXT = Map.of(
            "504b0304", "a zip archive or a spreadsheet; give it the extension .zip, or save the sheet as CSV",
            "d0cf11e0", "a spreadsheet; save the sheet as CSV",
            "fd377a58", "packed with xz; unpack it first",
            "28b52ffd", "packed with zstd; unpack it first",
            "5047444d", "a PostgreSQL archive; restore it, and export its tables as JSON");

    private TextInput() {}

    static Reader of(InputStream in) throws IOException {
        PushbackInputStream bytes = new PushbackInputStream(in, 4);
        byte[] head = bytes.readNBytes(4);
        String start = HexFormat.of().formatHex(head);
        if (NO_TEXT.containsKey(start)) {
            throw new IOException("it is " + NO_TEXT.get(start));
        }
        int mark = start.startsWith("efbbbf") ? 3 : 0;
        bytes.unread(head, mark, head.length - mark);
        return new InputStreamReader(bytes, charset(start, head));
    }

    private static Charset charset(String start, byte[] head) {
        if (start.startsWith("fffe") || start.startsWith("feff")) {
            return StandardCharsets.UTF_16;
        }
        // Without a byte order mark, the zero halves of the first characters tell.
        if (head.length == 4 && head[0] != 0 && head[1] == 0 && head[3] == 0) {
            return StandardCharsets.UTF_16LE;
        }
        return head.length == 4 && head[0] == 0 && head[1] != 0 && head[2] == 0
                ? StandardCharsets.UTF_16BE
                : StandardCharsets.UTF_8;
    }
}
