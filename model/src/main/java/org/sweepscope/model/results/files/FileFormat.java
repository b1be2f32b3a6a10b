package org.sweepscope.model.results.files;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** Cuts one kind of file into rows. To add a kind, implement this and list it in {@link FileFormats}. */
public interface FileFormat {
    /** Takes the rows of a file. */
    interface Sink {
        /** {@code text} is the row as a JSON object. It is stored, and read again when its point has to be derived anew. */
        void row(JsonRow row, String text);

        /** In place of a row that cannot be told apart from its neighbours or its columns. */
        void broken(String reason);

        /** The rows that follow are of another sheet. The name is empty for a workbook's only one. */
        default void sheet(String name) {}

        /** The rows that follow stand under a header that no reader knows. */
        default void unknownHeader() {}

        /** In place of the rows of a sheet. */
        default void noTable(String reason) {
            broken(reason);
        }

        /** False once the rest of a table is of no use. */
        default boolean wantsRows() {
            return true;
        }
    }

    /** In lower case, with the dot. */
    List<String> extensions();

    /** Throws {@link IOException} with the place and the cause, after every row before that place has been delivered. */
    void read(InputStream in, Sink sink) throws IOException;
}
