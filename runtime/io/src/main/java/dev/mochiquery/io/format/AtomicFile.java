package dev.mochiquery.io.format;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.EnumSet;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** A file's next content, which is written beside it and takes its place in one step, or not at all. */
final class AtomicFile implements Closeable {
    private static final int MAX_LINKS = 40;

    private final Path target;
    private final Path draft;
    private final FileChannel channel;

    /** Of the file that is replaced, if there is one and it has them. */
    private final @Nullable PosixFileAttributes attributes;

    AtomicFile(Path path) throws IOException {
        target = followLinks(path.toAbsolutePath());
        boolean exists = Files.exists(target);
        if (exists && !Files.isWritable(target)) {
            throw new AccessDeniedException(path.toString());
        }
        PosixFileAttributeView view = exists ? Files.getFileAttributeView(target, PosixFileAttributeView.class) : null;
        attributes = view == null ? null : view.readAttributes();
        draft = target.resolveSibling(
                ".mochi-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        // Until it has the old file's owner and permissions, nobody else may open it.
        FileAttribute<?>[] start = attributes == null
                ? new FileAttribute<?>[0]
                : new FileAttribute<?>[] {
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------"))
                };
        channel = FileChannel.open(draft, Set.of(CREATE_NEW, WRITE), start);
    }

    /** Unlike {@code toRealPath}, this also follows a link to a file that does not exist yet. */
    private static Path followLinks(Path path) throws IOException {
        Path file = path;
        for (int links = 0; Files.isSymbolicLink(file); links++) {
            if (links == MAX_LINKS) {
                throw new FileSystemException(path.toString(), null, "its links go round in a circle");
            }
            file = file.resolveSibling(Files.readSymbolicLink(file));
        }
        return file;
    }

    OutputStream stream() {
        return Channels.newOutputStream(channel);
    }

    void commit() throws IOException {
        // Otherwise a crash soon after the rename could leave neither the old content nor the new.
        channel.force(false);
        channel.close();
        if (attributes != null) {
            inherit(attributes);
        }
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
    }

    private void inherit(PosixFileAttributes old) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        Set<PosixFilePermission> permissions = EnumSet.noneOf(PosixFilePermission.class);
        permissions.addAll(old.permissions());
        try {
            view.setGroup(old.group());
            view.setOwner(old.owner());
        } catch (FileSystemException notPermitted) {
            // Only root may give a file away. What the old group might do is not for another group.
            if (!view.readAttributes().group().equals(old.group())) {
                permissions.removeAll(PosixFilePermissions.fromString("---rwx---"));
            }
        }
        view.setPermissions(permissions);
    }

    @Override
    public void close() throws IOException {
        try {
            channel.close();
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
