package org.sweepscope.model.results.files;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** A zip, read in place by its directory. */
final class ZipArchive implements Archive {
    private final ZipFile zip;
    private final Unpacking unpacking;

    ZipArchive(Path file, Unpacking unpacking) throws IOException {
        this.zip = open(file);
        this.unpacking = unpacking;
    }

    private static ZipFile open(Path file) throws IOException {
        try {
            return new ZipFile(file.toFile());
        } catch (ZipException | EOFException notUtf8) {
            try {
                return new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1);
            } catch (ZipException | EOFException e) {
                throw new IOException(
                        "not a zip archive, or a damaged one (" + Objects.toString(e.getMessage(), "it ends too early")
                                + ")",
                        e);
            }
        }
    }

    @Override
    public List<Member> members() {
        return zip.stream()
                .filter(entry -> !entry.isDirectory())
                .map(ZipArchive::describe)
                .toList();
    }

    @Override
    public Optional<Member> member(String name) {
        return Optional.ofNullable(zip.getEntry(name))
                .filter(entry -> !entry.isDirectory())
                .map(ZipArchive::describe);
    }

    private static Member describe(ZipEntry entry) {
        return new Member(entry.getName(), Math.max(0, entry.getSize()), (double) entry.getCompressedSize());
    }

    @Override
    public void verify(Member member) throws IOException {
        unpacking.verify(zip, zip.getEntry(member.name()));
    }

    @Override
    public InputStream content(Member member) throws IOException {
        return zip.getInputStream(zip.getEntry(member.name()));
    }

    @Override
    public boolean cutShort() {
        return false; // The directory is at the end, so such a zip does not open.
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
