from multiprocessing import Process

Thread = Process
