package org.sweepscope.model.results.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The other entries of an archive. {@code prefix} is what precedes an entry's own name in a result's. */
record ZipNeighbours(ZipFile zip, String prefix, Unpacking unpacking) implements Neighbours {
    @Override
    public boolean has(String name) {
        ZipEntry entry = name.startsWith(prefix) ? zip.getEntry(name.substring(prefix.length())) : null;
        return entry != null && !entry.isDirectory();
    }

    @Override
    public List<String> in(String folder) {
        return zip.stream()
                .map(entry -> prefix + entry.getName())
                .filter(name -> name.startsWith(folder))
                .map(name -> name.substring(folder.length()).replaceFirst("/.*", ""))
                .distinct()
                .toList();
    }

    @Override
    public InputStream open(String name) throws IOException {
        if (!has(name)) {
            throw new NoSuchFileException(name);
        }
        ZipEntry entry = zip.getEntry(name.substring(prefix.length()));
        Neighbours.checkSize(entry.getSize());
        unpacking.verify(zip, entry);
        return zip.getInputStream(entry);
    }
}
