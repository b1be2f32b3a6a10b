package org.sweepscope.model.results.files;

import com.fasterxml.jackson.core.ErrorReportConfiguration;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.ByteSourceJsonBootstrapper;
import com.fasterxml.jackson.core.util.BufferRecycler;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.util.HexFormat;
import java.util.Map;

/** A result file's text. Jackson's reader takes UTF-8, and UTF-16 as spreadsheets and PowerShell write it. */
public final class TextInput {
    /** Files that people take for results, by their first bytes. */
    private static final Map<String, String> NO_TEXT = Map.of(
            "504b0304", "a zip archive or a spreadsheet; give it the extension .zip or .xlsx",
            "d0cf11e0", "a spreadsheet; save the sheet as CSV",
            "fd377a58", "packed with xz; unpack it first",
            "28b52ffd", "packed with zstd; unpack it first",
            "5047444d", "a PostgreSQL archive; restore it, and export its tables as JSON");

    private TextInput() {}

    public static Reader of(InputStream in) throws IOException {
        PushbackInputStream bytes = new PushbackInputStream(in, 4);
        byte[] head = bytes.readNBytes(4);
        String start = HexFormat.of().formatHex(head);
        if (NO_TEXT.containsKey(start)) {
            throw new IOException("it is " + NO_TEXT.get(start));
        }
        bytes.unread(head);
        IOContext buffers = new IOContext(
                StreamReadConstraints.defaults(),
                StreamWriteConstraints.defaults(),
                ErrorReportConfiguration.defaults(),
                new BufferRecycler(),
                ContentReference.unknown(),
                false);
        ByteSourceJsonBootstrapper text = new ByteSourceJsonBootstrapper(buffers, bytes);
        text.detectEncoding();
        return text.constructReader();
    }
}
