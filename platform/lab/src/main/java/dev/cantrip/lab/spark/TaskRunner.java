package dev.cantrip.lab.spark;

import dev.cantrip.error.CantripException;
import dev.cantrip.lab.batch.Batch;
import dev.cantrip.lab.batch.BatchResult;
import dev.cantrip.lab.spark.relay.Bytes;
import dev.cantrip.lab.worker.Rules;
import dev.cantrip.lab.worker.WorkerPool;
import dev.cantrip.runtime.loading.PortableProject;
import dev.cantrip.runtime.loading.ProjectCopies;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ExecutionException;

/**
 * Cantrip on an executor. It keeps a worker for each task that runs at once, so each core loads the rules one time, as on one
 * machine. {@code Unpacked} calls it by name.
 */
public final class TaskRunner implements AutoCloseable {
    private final Path files;
    private final List<Rules> versions = new ArrayList<>();
    private final Deque<WorkerPool> idle = new ConcurrentLinkedDeque<>();
    private volatile boolean closed;

    /** @param folder where the {@link Parcel} has been unpacked */
    public TaskRunner(Path folder) throws IOException {
        // GraalJS warns at length if it has no home to unpack a native library in. Only its JIT needs that.
        System.setProperty("polyglotimpl.AttachLibraryFailureAction", "ignore");
        var contents = Bytes.read(Files.readAllBytes(folder.resolve(Parcel.CONTENTS)), Parcel.Contents.class);
        files = folder.resolve(Parcel.FILES);
        CarriedFiles.link(files, contents.links());
        contents.versions().forEach(project -> versions.add(new Carried(project)));
    }

    /**
     * Turns a {@link Task} into its outcome.
     *
     * @throws InterruptedException if Spark ends the task
     */
    public byte[] run(byte[] task) throws InterruptedException, ExecutionException {
        WorkerPool free = idle.poll();
        WorkerPool worker = free == null ? new WorkerPool(versions, 1, () -> closed) : free;
        try {
            return Bytes.of(run(Bytes.read(task, Task.class), worker));
        } finally {
            idle.push(worker);
        }
    }

    private Task.Outcome run(Task task, WorkerPool worker) throws InterruptedException, ExecutionException {
        long start = System.nanoTime();
        List<BatchResult> results = new ArrayList<>();
        try {
            for (Batch batch : task.batches()) {
                BatchResult result = worker.start(List.of(batch)).get(0).get();
                if (closed) {
                    // The batch may have been cut short. Spark gives the task to another executor.
                    throw new InterruptedException("The executor is shutting down");
                }
                results.add(result);
                if (result.failure() != null) {
                    break;
                }
            }
            return new Task.Outcome(results, System.nanoTime() - start, null);
        } catch (ExecutionException e) {
            if (!closed && e.getCause() instanceof CantripException known) {
                return new Task.Outcome(List.of(), 0, asAtHome(String.valueOf(known.getMessage())));
            }
            throw e;
        }
    }

    /** With the paths that the files have on the user's machine. */
    private String asAtHome(String text) {
        return text.replace(files.toString(), "");
    }

    @Override
    public void close() {
        closed = true;
        idle.forEach(WorkerPool::close);
    }

    /** A project whose files were copied to this executor. */
    private final class Carried implements Rules {
        private final List<String> expectedWarnings;
        private final ProjectCopies copies;

        Carried(PortableProject project) {
            expectedWarnings = project.warnings();
            copies = project.in(files);
        }

        /**
         * Fails on any warning that the user's machine did not give. An older JDK may leave a plugin out, which would
         * change the results.
         */
        @Override
        public ProjectCopies.Copy open() {
            ProjectCopies.Copy copy = copies.open();
            for (String warning : copy.warnings()) {
                if (!expectedWarnings.contains(asAtHome(warning))) {
                    copy.closer().run();
                    throw new CantripException(warning);
                }
            }
            return copy;
        }

        @Override
        public void interrupt() {
            copies.interrupt();
        }
    }
}
