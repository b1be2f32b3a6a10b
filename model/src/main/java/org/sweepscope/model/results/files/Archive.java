package org.sweepscope.model.results.files;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A zip or a tar, whose files can be read in any order. */
sealed interface Archive extends Closeable permits ZipArchive, TarArchive {
    /** {@code packedSize} is its share of the archive's bytes. */
    record Member(String name, long size, double packedSize) {}

    static boolean isOne(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return Stream.of(".zip", ".tar", ".tar.gz", ".tgz", ".tar.xz", ".txz").anyMatch(lower::endsWith);
    }

    /** {@code name} tells the kind, as {@code file} may be a temporary copy. */
    static Archive open(Path file, String name, Unpacking unpacking) throws IOException {
        return name.toLowerCase(Locale.ROOT).endsWith(".zip")
                ? new ZipArchive(file, unpacking)
                : TarArchive.unpack(file, unpacking);
    }

    /** The files, without the folders. */
    List<Member> members();

    Optional<Member> member(String name);

    /** Throws where the member is damaged. Call it before a row is taken from {@link #content}. */
    void verify(Member member) throws IOException;

    InputStream content(Member member) throws IOException;

    /** Whether the end is missing, and with it any number of members. */
    boolean cutShort();
}
